import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play, seededDice, start, throwDice } from '../../engine/index.ts';
import { after, rulesOf } from '../../engine/testing/games.ts';
import { ruleFiles } from '../../language/testing/samples.ts';
import { quickMove } from './index.ts';

const choice = (rules: string, moves: string, players?: string) =>
  quickMove(after(rules, moves, players).state);
const keep = (...faces: number[]) => ({ type: 'keep', faces });

test('it has a legal move in every game', () => {
  const wide = ['any die = face; target: 500', 'rolls: 2; score: sum of all dice; rounds: 1'];
  for (const source of [
    ...Object.keys(ruleFiles),
    ...wide.map((lines) => `dice: 10; faces: 1 to 20; ${lines}`),
  ]) {
    const random = seededDice(source);
    const rules = rulesOf(source);
    let state = start(rules, ['Ann', 'Bob', 'Cy']);
    for (let moves = 0; moves < (rules.dice < 10 ? 40 : 4) && !state.winners; moves++) {
      const move = quickMove(state);
      const result = play(
        state,
        typeof move === 'object'
          ? move
          : throwDice(state, random, move === 'roll' ? undefined : move),
      );
      assert.ok(result.ok, source);
      state = result.state;
    }
  }
});

test('it presses on with many dice, and banks with few', () => {
  assert.equal(choice('plain-farkle', 'roll 1 2 2 3 3 4; keep 1'), 'roll');
  assert.deepEqual(choice('plain-farkle', 'roll 1 1 1 5 3 4; keep 1 1 1 5'), { type: 'bank' });
});

test('it takes a win, and does not bank a loss', () => {
  assert.deepEqual(choice('pig', 'adjust Ann +98; roll 2; keep 2'), { type: 'bank' });
  assert.equal(choice('plain-farkle', 'write 10000; roll 1 1 1 5 3 4; keep 1 1 1 5'), 'roll');
});

test('it knocks only when ahead', () => {
  assert.deepEqual(choice('farkle', 'write 10000'), { type: 'knock' });
  assert.deepEqual(choice('farkle', 'adjust Bob +12000; write 10000'), { type: 'play on' });
});

test('it keeps qualifiers, low dice where low wins, and a made hand', () => {
  assert.deepEqual(choice('midnight', 'roll 1 4 6 2 2 2'), keep(1, 4, 6));
  assert.deepEqual(choice('threes', 'roll 3 3 6 6 5'), keep(3, 3));
  assert.deepEqual(choice('yacht-sea', 'roll 2 3 4 5 6'), { type: 'score', box: 'Large Straight' });
});

test('it takes from the richest rival', () => {
  const move = choice('house/left-center-right-wild.dice', 'roll 1 5 2', 'Ann Bob Cy');
  assert.deepEqual(move, { type: 'take from', name: 'Cy' });
});

test('it banks in the end, though farkles are too rare for it to have met one', () => {
  const rules =
    'dice: 10; faces: 1 to 20; any die = face; when you roll five of a kind: farkle; target: 90000';
  const all = '11 12 13 14 15 16 17 18 19 20';
  assert.deepEqual(choice(rules, `roll ${all}; keep ${all}\n`.repeat(20)), { type: 'bank' });
});

test('among a thousand keeps it still takes the high dice', () => {
  const rules = 'dice: 10; faces: 1 to 20; rolls: 2; score: sum of all dice; rounds: 1';
  assert.deepEqual(choice(rules, 'roll 1 2 3 4 5 16 17 18 19 20'), keep(16, 17, 18, 19, 20));
});
