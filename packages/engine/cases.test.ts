import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRecord } from '../language/index.ts';
import { replay } from '../referee/index.ts';
import { view } from './index.ts';
import { games } from '../language/testing/samples.ts';
import { rulesOf } from './testing/games.ts';

for (const { name, rules, record, expect } of games) {
  test(name, () => {
    const { state, problem } = replay(rulesOf(rules), parseRecord(record).record!);
    assert.equal(problem?.line, expect.refusedLine);
    if (problem) return;
    const { players, ...seen } = view(state!);
    const got = {
      ...seen,
      totals: players.map(({ total }) => total),
      tokens: players.map(({ tokens }) => tokens),
      roundsWon: players.map(({ roundsWon }) => roundsWon),
    };
    for (const key of Object.keys(expect)) assert.deepEqual(got[key], expect[key], key);
  });
}
