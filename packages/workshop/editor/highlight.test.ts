import assert from 'node:assert/strict';
import { test } from 'node:test';
import { stretchesOf } from './highlight.ts';

/** The stretches of the last line. */
const coloured = (line: string, before = '') =>
  stretchesOf(before + line)
    .filter(({ from }) => from >= before.length)
    .map(({ kind, from, to }) => `${kind} ${(before + line).slice(from, to).trim()}`);

test('the parts of a line are told apart', () => {
  assert.deepEqual(coloured('1s = 1,000; meld is 50 # 3: x'), [
    'left 1s',
    'number 1,000',
    'left meld',
    'number 50',
    'comment # 3: x',
  ]);
  assert.deepEqual(coloured('note: 1; #2'), ['left note', 'words 1; #2']);
  assert.deepEqual(coloured('play to 5000'), []);
});

test('a condition stands apart from its event, and its “is” splits nothing', () => {
  for (const verb of ['stop', 'roll', 'keep'])
    assert.deepEqual(coloured(`${verb} only if total is 5`), [`left ${verb} only if`, 'number 5']);
  assert.deepEqual(coloured('when you roll a 1, if total is 0: gain 5 if seat is 1, else 2'), [
    'left when you roll a 1',
    'if if',
    'number 0',
    'number 5',
    'if if',
    'number 1',
    'if else',
    'number 2',
  ]);
});

test('the names of the file and of its base are marked, and a misspelt one is not', () => {
  const names = (line: string, before: string) =>
    coloured(line, before).flatMap((stretch) => /^name (.*)/.exec(stretch)?.[1] ?? []);
  assert.deepEqual(names('when you roll, if Lives are 1: add 1 to lifes', 'based on: mexico\n'), [
    'Lives',
  ]);
  assert.deepEqual(names('dice: 2 red; two suns = 5; note: red', 'die red: sun moon\n'), [
    'red',
    'suns',
  ]);
  assert.deepEqual(names('when you roll a K or two As: gain 5', 'based on: poker-dice\n'), [
    'K',
    'As',
  ]);
  assert.deepEqual(names('meld: 5', 'counter (a[: 3\n'), []);
});
