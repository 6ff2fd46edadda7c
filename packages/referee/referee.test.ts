import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { view, whyNotNewPlayers, type Move } from '../engine/index.ts';
import { parseRecord, printRecord } from '../language/index.ts';
import { replay } from './index.ts';
import { parseRules } from '../authoring/index.ts';
import { readSave, writeSave } from './saves/saved-text.ts';
import { Referee } from './referee.ts';

const rules = parseRules('based on: farkle; greedy: on; target: 4000').rules!;
const write = (points: number): Move => ({ type: 'write', points });
const totals = (match: Referee) => match.steps.state.players.map(({ total }) => total);

const statements = (text: string) => text.replace(/^# .*\n/gm, '').replaceAll('; ', '\n');

function played(...turns: number[]) {
  const match = new Referee(rules, ['Ann', 'Bob']);
  for (const points of turns) assert.ok(match.play(write(points)).ok);
  return match;
}

test('a refused move changes nothing, and tells no watcher', () => {
  const match = played(500);
  match.watch(() => assert.fail('told'));
  assert.equal(match.play(write(50)).ok, false);
  assert.equal(match.entries.length, 1);
});

test('a hidden roll is in the record at once, and shown only when revealed', () => {
  const match = played(500);
  const heard: number[][] = [];
  const stop = match.watch(() => heard.push([match.record().entries.length, match.shown]));
  match.play({ type: 'roll', faces: [1, 2, 3, 4, 6, 6] }, { hidden: true });
  match.reveal();
  stop();
  match.play({ type: 'keep', faces: [1] });
  assert.deepEqual(heard, [
    [2, 1],
    [2, 2],
  ]);
});

test('entries stay with their players, and wait behind one that no longer fits', () => {
  const match = played(500, 600, 50, 100);
  const [first] = match.splice(0, 1);
  assert.deepEqual(match.snag, { code: 'out-of-turn', name: 'Ann' });
  match.play({ type: 'farkle' });
  assert.deepEqual([match.snag?.code, totals(match), match.entries.length], ['meld', [0, 600], 4]);
  match.splice(0, 1, [first!]);
  assert.deepEqual([match.snag, totals(match)], [undefined, [550, 700]]);
});

test('after any edits, the game and its save are those of a fresh replay of the record', () => {
  const move = fc.oneof(
    fc.constantFrom(0, 50, 500, 1500).map(write),
    fc.constantFrom<Move>(
      { type: 'farkle' },
      { type: 'play on' },
      { type: 'adjust', name: 'Bob', points: -50 },
      { type: 'join', name: 'Cy' },
    ),
  );
  const edit = fc.tuple(fc.option(fc.nat(), { freq: 2 }), fc.nat(1), move);
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      const match = played();
      for (const [at, count, move] of edits) {
        if (at === null) match.play(move);
        else match.splice(at % (match.steps.length + 1), count, [{ move }]);
        const save = writeSave(match);
        assert.equal(statements(save), statements(printRecord(match.record())));
        const { state, problem } = replay(rules, parseRecord(save).record!);
        assert.deepEqual([view(state!), !problem], [view(match.steps.state), !match.snag]);
        assert.equal(writeSave(readSave(save, rules).referee!), save);
      }
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('a box is found though blog software has curled its quote', () => {
  const sheet = parseRules("dice: 1; rolls: 1; box Gran's Pick: sum of all dice").rules!;
  const { entries } = parseRecord('players: Ann\nroll 4; score Gran’s Pick').record!;
  assert.deepEqual(totals(new Referee(sheet, ['Ann'], entries)), [4]);
});

test('a game too long to hold whole still gives every state, also after an early change', () => {
  const pig = parseRules('based on: pig; target: off; rounds: until called').rules!;
  const match = new Referee(pig, ['Ann', 'Bob'], Array(5000).fill({ move: write(2) }));
  const sum = (steps: number) =>
    match.steps.stateAfter(steps).players.reduce((all, { total }) => all + total, 0);
  const some = [0, 1, 63, 64, 65, 700, 129, 904, 905, 5000];
  assert.deepEqual(
    some.map(sum),
    some.map((steps) => 2 * steps),
  );
  match.splice(100, 1, [{ move: write(12) }]);
  assert.deepEqual([100, 101, 5000].map(sum), [200, 212, 10_010]);
  match.splice(70, Infinity);
  assert.equal(match.steps.state, match.steps.state);
  match.play(write(5));
  assert.deepEqual(totals(readSave(writeSave(match), pig).referee!), [75, 70]);
});

test('any name that a newcomer may have survives a save', () => {
  const bits = [
    ...'"“”;:#, \t\v\0\x85\u2028\ufeff\\+-.',
    'a',
    'melded',
    'roll',
    '"'.repeat(99),
    '\ud83c',
  ];
  const name = fc
    .array(fc.constantFrom(...bits), { maxLength: 6 })
    .map((all) => all.join('').trim());
  fc.assert(
    fc.property(name, (given) => {
      fc.pre(!whyNotNewPlayers(rules, [given, 'Bob', 'Cy']));
      const match = new Referee(rules, [given, 'Bob', 'Cy']);
      match.play(write(500));
      for (const type of ['leave', 'rejoin', 'adjust'] as const)
        match.play({ type, name: given, points: 5 });
      const { referee: read, fault } = readSave(writeSave(match), rules);
      assert.deepEqual(
        [fault, read && view(read.steps.state)],
        [undefined, view(match.steps.state)],
      );
    }),
    { seed: 1, numRuns: 400 },
  );
});
