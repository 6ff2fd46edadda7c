import assert from 'node:assert/strict';
import { test } from 'node:test';
import { count, fairDice, hash, rollDice, seededDice } from './index.ts';
import { unbiased } from './random.ts';
import { rulesOf } from './testing/games.ts';

const chiSquare = (counts: number[]) => {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((all, seen) => all + (seen - expected) ** 2 / expected, 0);
};

// The limits are those that fair dice pass 999 times in 1,000.
for (const [sides, limit] of [
  [2, 10.83],
  [6, 20.52],
  [20, 43.82],
]) {
  test(`each of ${sides} faces comes up equally`, () => {
    const random = seededDice('fair');
    const counts = Array(sides).fill(0);
    for (let roll = 0; roll < 300_000; roll++) counts[random(sides)]++;
    assert.ok(chiSquare(counts) < limit, String(counts));
  });
}

test('one die says nothing about the next', () => {
  const random = seededDice(1);
  const counts = Array(36).fill(0);
  for (let roll = 0; roll < 200_000; roll++) counts[random(6) * 6 + random(6)]++;
  assert.ok(chiSquare(counts) < 66.62);
});

test('a face on three sides comes up half the time', () => {
  const faces = rollDice(rulesOf('house/left-center-right.dice'), 60_000, seededDice(2));
  assert.ok(Math.abs(count(faces, 'dot') - 30_000) < 400);
});

test('draws that would favour the low faces are thrown away', () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  assert.equal(unbiased(() => draws.shift()!)(6), 5);
  assert.deepEqual(draws, []);
});

test('unseeded dice come from the system’s generator', (t) => {
  t.mock.method(crypto, 'getRandomValues', (into) => into.fill(9));
  assert.equal(fairDice()(6), 3);
});

test('the hash is FNV-1a', () => {
  assert.deepEqual(['', 'a', 'foobar'].map(hash), [0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test('a seed gives the same dice in every release', () => {
  assert.deepEqual(
    rollDice(rulesOf('farkle'), 12, seededDice('house')),
    [6, 6, 1, 6, 6, 6, 6, 4, 5, 3, 4, 4],
  );
});
