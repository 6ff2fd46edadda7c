import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRecord } from '../language/index.ts';
import { replay } from '../referee/index.ts';
import { view } from './index.ts';
import { parseRules } from '../authoring/index.ts';
import { games, refusedFiles } from '../language/testing/samples.ts';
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
      playerCounters: players.map(({ counters }) => counters),
      out: players.map(({ out }) => out),
    };
    for (const key of Object.keys(expect)) assert.deepEqual(got[key], expect[key], key);
  });
}

for (const { name, rules, expect } of refusedFiles)
  test(name, () => {
    const errors = parseRules(rules).problems.filter(({ severity }) => severity === 'error');
    assert.deepEqual(
      errors.map(({ line }) => line),
      [expect.refusedLine],
    );
  });
