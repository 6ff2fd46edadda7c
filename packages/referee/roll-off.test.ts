import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollOff } from './roll-off.ts';

test('those who tie roll again, and the winner starts with everybody’s neighbours unchanged', () => {
  const dice = [2, 6, 6, 1, 3, 5];
  assert.deepEqual(
    rollOff(['Ann', 'Bob', 'Cy', 'Di'], () => dice.shift()!),
    {
      names: ['Cy', 'Di', 'Ann', 'Bob'],
      note: 'Rolled for who goes first: Ann 2, Bob 6, Cy 6, and Di 1; then Bob 3 and Cy 5. Cy went first.',
    },
  );
});
