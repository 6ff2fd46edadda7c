import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fuzz, trials } from './testing/fuzz.ts';

const SEEDS = 120;

for (const trial of trials)
  it(`${trial} never throw, and when sound print, start and play`, () => {
    const sound = Array.from({ length: SEEDS }, (_, seed) => fuzz(trial, seed)).filter(Boolean);
    assert.ok(sound.length > SEEDS / 20, `only ${sound.length} were sound`);
  });
