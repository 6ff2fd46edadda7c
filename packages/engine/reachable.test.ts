import assert from 'node:assert/strict';
import { test } from 'node:test';
import { turnCanScore } from './index.ts';
import { rulesOf } from './testing/games.ts';

for (const [source, possible, impossible] of [
  ['midnight', [0, 4, 24], [3, 25, 240, -5]],
  ['threes', [0, 1, 30], [31]],
  ['farkle', [50, 550, 2_000_000_050], [25, 555, 2_000_000_005]],
  ['based on: farkle; three pairs = 1025', [1025, 1075], [975, 25]],
  ['based on: farkle; insurance: on', [275], []],
  ['pig', [2, 3, 101], [1]],
  ['dice: 2; 1s = 10; hot dice: off; rounds: 1', [10, 20], [30]],
  ['dice: 2; 1s = 10; rolls: 2; rounds: 1', [40], [50]],
] as const)
  test(`what a turn can score: ${source}`, () => {
    const rules = rulesOf(source);
    const found = [...possible, ...impossible].filter((points) => turnCanScore(rules, points));
    assert.deepEqual(found, possible);
  });
