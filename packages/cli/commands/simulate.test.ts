import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, housedice, json } from '../testing/session.ts';

test('it counts wins by seat, and a seed repeats them', async () => {
  const args = ['simulate', 'pig', '--games', '40', '--bots', 'quick, Random', '--seed', '7'];
  const { wins, meanRounds, meanTotals, unfinished } = await json(...args);
  assert.deepEqual([wins[0] + wins[1], meanTotals.length, unfinished], [40, 2, 0]);
  assert.ok(wins[0] > wins[1] && meanRounds > 4);
  assert.deepEqual(await json(...args), await json(...args));
});

test('seats come from the bots, from --players, or from the rules', async () => {
  const seats = async (...args: string[]) =>
    (await json('simulate', ...args, '--games', '2')).wins.length;
  assert.equal(await seats('left-right-kitty'), 3);
  assert.equal(await seats('pig', '--bots', 'quick,random', '--players', '5'), 5);
});

test('two rule files are compared, and a change that may be luck is marked', async () => {
  const args = ['simulate', 'pig', '--games', '60', '--compare', file('based on: pig; target: 30')];
  const { meanRounds, compared } = await json(...args);
  assert.ok(compared.meanRounds < meanRounds / 2);
  const { stdout } = await housedice(...args);
  assert.match(stdout, /Rounds .* -[\d.]+ ± [\d.]+\n +Seat 1 wins .* may be luck/);
});

test('games that never end are reported, not waited for', async () => {
  const rules = file('dice: 1; 1s = 1; hot dice: off; meld: 5; target: 9');
  assert.match(
    (await housedice('simulate', rules, '--games', '2')).stdout,
    /2 games showed no sign of ending/,
  );
});

test('bad options are named', async () => {
  for (const [status, says, ...args] of [
    [2, /no bot "clever"/, '--bots', 'quick,clever'],
    [2, /--games takes a whole number/, '--games', '0'],
    [2, /--games takes a whole number/, '--games', '1e3'],
    [1, /for 2 to 50 players, not 1/, '--bots', 'best'],
  ] as const) {
    const result = await housedice('simulate', 'pig', ...args);
    assert.equal(result.status, status);
    assert.match(result.stderr, says);
  }
});
