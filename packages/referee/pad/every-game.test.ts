import assert from 'node:assert/strict';
import { test } from 'node:test';
import { questionOf, standing, type Event, type Move } from '../../engine/index.ts';
import { builtIn, examples } from '../../games/index.ts';
import { sayAll } from '../../wording/index.ts';
import { decisions, kindQuestion, pageOf, pencilled, Position, tellRoll } from '../index.ts';
import { readSave, roundRowsOf, withKind, writeSave, type Scorekeeper } from '../index.ts';
import { Pad } from '../testing/pad.ts';
import { RealTable } from '../testing/real-table.ts';

/** These have always been written, though now and then a go has to be tapped in for a line's sake. */
const SOMETIMES_BY_DICE = /^(generala|two-dice-pig|big-pig|piggyback-greed|bar-midnight|zilch)$/;

/** All that lasts beyond a turn. */
function lasting(position: Position) {
  const state = Position.stateOf(position);
  const passing = state.program.counters.filter(({ each }) => each === 'turn');
  return JSON.stringify(standing(state), (key, value: unknown) =>
    passing.some(({ label }) => label === key) ? undefined : value,
  );
}

/** The ways in which the pad lets such a go be written. */
function writings(position: Position, events: Event[]): Move[] {
  const { amount, outcomes, boxes } = position.writing!;
  const paid = events.find((event) => event.type === 'box' || event.type === 'bank');
  if (paid?.type === 'box') {
    assert.ok(boxes!.includes(paid.name));
    const ways = position.boxWays(paid.name);
    return ways.flatMap((way) =>
      way.values?.includes(paid.points) === false ? [] : way.withPoints(paid.points),
    );
  }
  const blanks = [...(amount ? [amount.blank] : []), ...outcomes];
  if (paid?.type !== 'bank')
    return [
      ...blanks.flatMap((way) => ('move' in way ? way.move : [])),
      { type: 'write', points: 0 },
    ];
  assert.ok(position.canScore(paid.points), `${paid.points} would be questioned`);
  const after = outcomes.flatMap((way) => ('move' in way ? [] : way.withPoints(paid.points)));
  return events.some(({ type }) => type === 'farkle')
    ? after
    : [{ type: 'write', points: paid.points }];
}

/** Taps in the faces, and answers whatever is asked about their kinds. */
function tapRoll(keeper: Scorekeeper, { faces, kinds }: Move & { faces: unknown }): void {
  tellRoll(keeper, faces);
  const left = faces.map((face, at) => `${kinds?.[at]} ${face}`);
  for (let told; (told = keeper.draft.kinds);) {
    const { answers } = kindQuestion(keeper.position, faces, told);
    const { at, kind } = answers.find(({ at, kind }) => left.includes(`${kind} ${faces[at]}`))!;
    left.splice(left.indexOf(`${kind} ${faces[at]}`), 1);
    tellRoll(keeper, faces, withKind(faces, told, at, kind));
  }
}

/** Tells the moves one by one, but for those that the pad makes by itself. */
function tapIn({ keeper }: Pad, moves: Move[], events: Event[]): void {
  const made = () => keeper.referee.entries.length + (keeper.mending?.moves.length ?? 0);
  const banking = events.flatMap(({ type, player }) => (type === 'bank' ? player : []));
  const start = made();
  for (let move; (move = moves[made() - start]);) {
    const { together, due } = keeper.position.view;
    if (move.type === 'roll') tapRoll(keeper, move);
    else if (!together || due !== 'decide') keeper.act([move]);
    else keeper.act(decisions(keeper.position, banking).map((decision) => decision.move));
    assert.ok(!keeper.refused, sayAll(keeper.said));
  }
}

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
    while (!table.referee.position.view.over) {
      const { position, byHand } = keeper;
      const { moves, events } = table.playGo();
      const truth = lasting(table.referee.position);
      const answers = moves.filter(questionOf);
      const written =
        byHand &&
        moves.some(({ type }) => type === 'roll') &&
        writings(position, events).find((move) => {
          const tried = position.try(move, ...answers);
          return tried.ok && lasting(tried.position) === truth;
        });
      if (written === undefined) assert.match(name, SOMETIMES_BY_DICE, JSON.stringify(moves));
      if (written) for (const move of [written, ...answers]) keeper.act([move]);
      else tapIn(pad, moves, events);
      assert.equal(lasting(keeper.position), truth);
    }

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
