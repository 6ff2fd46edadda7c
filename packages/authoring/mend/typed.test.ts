import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { batch, judge } from './testing/typed.ts';

const names = readdirSync(new URL('fixtures', import.meta.url)).filter((name) =>
  name.endsWith('.txt'),
);

for (const name of names) {
  test(`${name}: each line with one meaning is mended to it, and no other is mended`, () => {
    const lines = batch(name.replace('.txt', ''));
    assert.ok(lines.length > 40);
    const faults = lines
      .map((typed) => ({ ...typed, ...judge(typed) }))
      .filter(({ verdict }) => verdict !== 'right');
    assert.deepEqual(faults, []);
  });
}
