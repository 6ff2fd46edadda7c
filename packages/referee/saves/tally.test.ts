import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tally } from './tally.ts';

const game = (began: number | undefined, names: string, winner?: string, ...renamings) => ({
  game: 'Pig',
  began,
  players: names.split(' '),
  winners: winner === undefined ? undefined : [winner],
  renamings,
});
const counted = (...games) => Object.fromEntries(tally(games));

test('copies of a game count once, and games that do not say when they began count each', () => {
  assert.deepEqual(counted(game(1, 'A B'), game(1, 'A B', 'B'), game(1, 'A B', 'A')), {
    A: 0,
    B: 1,
  });
  assert.deepEqual(counted(game(undefined, 'A B', 'A'), game(undefined, 'A B', 'A')), {
    A: 2,
    B: 0,
  });
});

test('a new name takes the wins of the old one, but not those of a later player of that name', () => {
  const renaming = ['Bob', 'Rob', 5];
  assert.deepEqual(
    counted(
      game(3, 'Ann Bob', 'Bob', renaming),
      game(2, 'Ann Rob', 'Rob', renaming),
      game(1, 'Ann bob', 'bob'),
    ),
    { Rob: 2, Bob: 1, Ann: 0 },
  );
  assert.deepEqual(counted(game(2, 'Ann Rob', undefined, renaming), game(1, 'Rob Bob', 'Bob')), {
    Bob: 1,
    Rob: 0,
  });
});
