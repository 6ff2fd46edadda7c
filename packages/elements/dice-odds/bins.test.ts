import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { binned } from './bins.ts';

const evenly = (values: number[]) => values.map((value) => ({ value, chance: 1 / values.length }));

it('gives a turn of nothing a bin to itself', () => {
  const { bins } = binned(evenly([0, 50, 100, 150, 2000]));
  assert.deepEqual(bins.slice(0, 3), [
    { from: 0, to: 0, chance: 0.2 },
    { from: 50, to: 100, chance: 0.4 },
    { from: 150, to: 200, chance: 0.2 },
  ]);
});

it('gathers a long thin tail into the last bin', () => {
  const { bins } = binned([
    { value: 1, chance: 0.5 },
    { value: 2, chance: 0.499 },
    { value: 9000, chance: 0.001 },
  ]);
  assert.deepEqual(bins.at(-1), { from: 2, to: Infinity, chance: 0.5 });
});

it('puts every value in just one of a few bins', () => {
  const values = fc.uniqueArray(fc.integer({ min: -300, max: 3000 }), { minLength: 1 });
  const property = fc.property(values, fc.constantFrom(1, 3, 7, 50, 1e9), (some, unit) => {
    const spread = evenly(some.sort((a, b) => a - b).map((value) => value * unit));
    const { bins, place, ticks } = binned(spread);
    assert.ok(bins.length <= 28 && ticks.length <= 6);
    for (const { from, to, chance } of bins) {
      const within = spread.filter(({ value }) => value >= from && value <= to);
      assert.ok(Math.abs(chance - within.length / spread.length) < 1e-9);
    }
    for (const { value } of spread) {
      const nth = bins.findIndex(({ from, to }) => value >= from && value <= to);
      assert.equal(Math.floor(place(value) * bins.length), nth);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
