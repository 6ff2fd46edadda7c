import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, housedice, json } from '../testing/session.ts';

test('the odds come as numbers and as fractions', async () => {
  const { farkle, fractions, lines, exact, margins } = await json('odds', 'plain-farkle');
  assert.deepEqual(
    [farkle['1'], fractions.farkle['4'], lines['1s']['2']],
    [2 / 3, '17/108', 11 / 36],
  );
  assert.deepEqual([exact, margins], [true, undefined]);
  assert.match((await housedice('odds', 'pig')).stdout, /Chance of a pig out[^]*16\.7% +1\/6/);
  assert.match(
    (await housedice('odds', 'ship-captain-crew')).stdout,
    /Qualifying +15\.8% +205\/1296 +54\.0%/,
  );
});

test('sampled odds are never written as fractions', async () => {
  const rules = file('dice: 5; faces: 1 to 20; 1s = 100; target: 1000');
  const { exact, fractions, margins } = await json('odds', rules);
  assert.deepEqual(
    [exact, Object.keys(fractions.farkle), Object.keys(margins.farkle)],
    [false, ['1', '2', '3', '4'], ['5']],
  );
});

test('hands, sums and the chances that may change are in the JSON and the text', async () => {
  const { fractions, atStart, farkle } = await json('odds', 'bunco');
  assert.deepEqual(
    [fractions.hands.Bunco.by['3'], atStart.hands.Bunco.by['3'], farkle],
    ['1/216', true, {}],
  );
  assert.equal((await json('odds', 'shut-the-box')).fractions.sums['7']['2'], '1/6');
  assert.match(
    (await housedice('odds', 'beetle')).stdout,
    /set head to 1 +\* 0%[^]*set head to 1 +16\.7%/,
  );
});

test('a game with nothing to count says so', async () => {
  assert.match((await housedice('odds', 'threes')).stdout, /no odds to list/);
});
