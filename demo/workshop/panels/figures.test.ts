import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRules } from '../../../packages/language/index.ts';
import { finish } from '../../../packages/solver/index.ts';
import { change, rowsOf } from './figures.ts';
import { measure, Measures } from './measure.ts';

function measured(text: string) {
  const game = new Measures(parseRules(text).rules!, 2);
  finish(measure([game]));
  return game;
}

test('a sheet’s final score is exact, and its fixed length needs few games', () => {
  const sheet = measured('dice: 1; rolls: 2; box Any: sum of all dice');
  assert.deepEqual(
    rowsOf(sheet).map(({ label, ours }) => [label, +ours.value.toFixed(4)]),
    [
      ['Rounds in a game', 1],
      ['Final score', 4.25],
    ],
  );
  assert.equal(sheet.lengths.length, 12);
});

test('a game that cannot be won is given up on, and one that is called has no length', () => {
  const game = measured('based on: pig; target: 100,000,000');
  assert.deepEqual([game.endless, game.unfinished, game.rounds], [true, 3, undefined]);
  assert.deepEqual(measured('based on: pig; target: off; rounds: until called').lengths, []);
});

test('a change shows only in the figures that it bears on', () => {
  const rows = rowsOf(measured('based on: pig; target: 30'), measured('based on: pig'));
  assert.deepEqual(
    rows.map((row) => [row.label, Math.sign(change(row)!)]),
    [
      ['Rounds in a game', -1],
      ['Points in a turn', 0],
      ['Farkle with 1 die', 0],
    ],
  );
});

test('estimates within their margins are not called different', () => {
  const row = (value: number) => ({
    label: '',
    unit: 'rounds' as const,
    ours: { value, error: 0.3, exact: false },
    base: { value: 10, error: 0.4, exact: false },
  });
  assert.equal(change(row(10.4)), 0);
  assert.equal(change(row(11)), 0.1);
});
