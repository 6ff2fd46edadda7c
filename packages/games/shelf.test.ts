import assert from 'node:assert/strict';
import { test } from 'node:test';
import { builtIn, examples, shippedGames } from './index.ts';

test('every shipped game is on the shelf once, and nothing else is', () => {
  const ids = shippedGames().map(({ id }) => id);
  assert.deepEqual(ids.sort(), Object.keys({ ...builtIn, ...examples }).sort());
});

test('no two games on the shelf have the same name', () => {
  const names = shippedGames().map(({ text }) => /^game: (.*)/m.exec(text)![1]!.toLowerCase());
  assert.deepEqual(
    names.filter((name, at) => names.indexOf(name) !== at),
    [],
  );
});
