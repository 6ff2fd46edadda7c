import assert from 'node:assert/strict';
import { test } from 'node:test';
import { traits, view, type Move } from '../../engine/index.ts';
import { builtIn } from '../../games/index.ts';
import { parseRecord } from '../../language/index.ts';
import { replay } from '../../referee/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { openPad } from './testing/pad.ts';
import { Family } from './testing/play-through.ts';

/** Something else that the first turn might have been. */
function slip(move: Move): Move {
  if (move.type === 'roll') return { type: 'roll', faces: move.faces.map(() => 1) };
  if (move.type === 'write' && move.box)
    return { type: 'write', box: move.box === 'Ones' ? 'Twos' : 'Ones', points: 2 };
  return { type: 'write', points: move.type === 'write' ? move.points + 1 : 1000 };
}

for (const [game, text] of Object.entries(builtIn)) {
  test(`keeps the score of ${game} to its end on a phone, with a correction and a reload`, async () => {
    const rules = parseRules(text).rules!;
    const names = ['Ann', 'Bob', 'Cy'].slice(0, Math.max(2, rules.players.min));
    const pad = await openPad(`game="${game}"`);
    const family = new Family(pad, rules, names);
    await pad.setUp(...names);

    const written = traits(rules).scoring !== 'none';
    const first: Move = written ? family.next() : { type: 'roll', faces: [6, 5, 2] };
    await family.tell(slip(first));
    family.make(first);
    await family.tellNext();
    const wrong = await pad.text('.paper table');
    await pad.change('Ann', 1);
    await family.tell(first);
    assert.notEqual(await pad.text('.paper table'), wrong);
    assert.deepEqual(await pad.totals(), family.scores);

    if (written) await pad.tap('Tap in the dice instead');
    await family.tapInTurn();
    const before = await pad.text('.paper table');
    await pad.reload();
    assert.equal(await pad.text('.paper table'), before);

    while (!family.state.winners) await family.tellNext();
    assert.deepEqual(await pad.totals(), family.scores);
    assert.match(
      await pad.status(),
      new RegExp(`^${family.state.winners.join(' and ')} (won|shared)`),
    );
    assert.ok(await pad.is('over'));
    assert.ok(await pad.page.evaluate('document.documentElement.scrollWidth <= 360'));

    const [save, ...others] = Object.values(await pad.stored());
    const { record } = parseRecord(save!);
    const { state, problem } = replay(parseRules(record!.ruleLines!.join('\n')).rules!, record!);
    assert.deepEqual([view(state!), problem, others], [view(family.state), undefined, []]);
    assert.deepEqual(pad.page.errors, []);
  });
}
