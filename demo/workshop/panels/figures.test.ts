import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseRules } from '../../../packages/language/index.ts';
import { finish } from '../../../packages/solver/index.ts';
import { change, measure, rowsOf } from './figures.ts';
import { inSlices } from './slices.ts';

function measured(text: string) {
  const subject: Parameters<typeof rowsOf>[0] = [parseRules(text).rules!, { seats: 2 }];
  finish(measure([subject]));
  return subject;
}

test('a change shows only in the figures that it bears on', () => {
  const rows = rowsOf(measured('based on: pig; target: 30'), measured('based on: pig'));
  assert.deepEqual(
    rows.map((row) => [row.label, Math.sign(change(row)!)]),
    [
      ['Rounds in a game', -1],
      ['Points in a turn', 0],
      ['Farkle with 1 die', 0],
    ],
  );
});

test('estimates within their margins are not called different', () => {
  const row = (value: number) => ({
    label: '',
    unit: 'rounds' as const,
    ours: { value, error: 0.3, exact: false },
    base: { value: 10, error: 0.4, exact: false },
  });
  assert.equal(change(row(10.4)), 0);
  assert.equal(change(row(11)), 0.1);
});

test('work is done a slice at a time, and no more once it is dropped', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  let steps = 0;
  t.mock.method(performance, 'now', () => steps);
  function* endless() {
    for (;;) yield ++steps * 0;
  }
  const drop = inSlices(endless(), () => drop());
  assert.equal(steps, 0);
  t.mock.timers.tick(1);
  t.mock.timers.tick(100);
  assert.equal(steps, 12);
});
