import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Move } from '../../engine/index.ts';
import { builtIn, examples } from '../../games/index.ts';
import { sayAll } from '../../wording/index.ts';
import { pageOf, pencilled, readSave, roundRowsOf, writeSave } from '../index.ts';
import { keepGo, lasting } from '../testing/keep-go.ts';
import { Pad } from '../testing/pad.ts';
import { RealTable } from '../testing/real-table.ts';

/** These have always been written, though now and then a go has to be tapped in for a line's sake. */
const SOMETIMES_BY_DICE = /^(generala|two-dice-pig|big-pig|piggyback-greed|bar-midnight|zilch)$/;

for (const [name, text] of Object.entries({ ...builtIn, ...examples }))
  test(`the pad keeps the score of ${name} to its end, by the entry that it offers`, () => {
    const pad = new Pad(text, 'Ann, Bob, Cy', undefined, 'off');
    const { keeper } = pad;
    const table = new RealTable(pad.rules, ['Ann', 'Bob', 'Cy']);
    // A head start brings the end near.
    const points = Math.floor((pad.view.target?.points ?? 0) * 0.08) * 10;
    if (points) {
      table.referee.play({ type: 'adjust', name: 'Cy', points });
      keeper.adjust({ type: 'adjust', name: 'Cy', points });
    }
    while (!table.referee.position.view.over)
      if (keepGo(pad, table)) assert.match(name, SOMETIMES_BY_DICE);

    // The second go is changed to whatever else might have happened, and then put right.
    const entries = [...keeper.referee.entries];
    const goes = pad.marks.filter(({ isGo }) => isGo);
    const mark = goes[1] ?? goes[0]!;
    const mend = (next: () => Move): void => {
      keeper.mend(pad.marks.find(({ from }) => from === mark.from)!);
      for (const { mending } = keeper; keeper.mending === mending;) assert.ok(keeper.act([next()]));
    };
    mend(() => table.whim(keeper.position));
    const page = pageOf(keeper.referee, Infinity);
    const rows = roundRowsOf(page.view, page.marks, 1, 0);
    assert.equal(rows.flatMap((row) => row.marks).length, page.marks.length);
    for (const each of page.marks)
      assert.doesNotMatch(sayAll([pencilled(each, pad.rules)]), /undefined/);
    // Who stays, and who rolls, is worked out anew after a change to a shared roll.
    if (pad.view.together) keeper.step('undo');
    mend(() => (entries[mark.from + keeper.mending!.moves.length] as { move: Move }).move);
    assert.deepEqual(keeper.referee.entries, entries);
    const saved = readSave(writeSave(keeper.referee), pad.rules).referee!;
    assert.equal(lasting(saved.position), lasting(table.referee.position));
  });
