import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, housedice, json } from '../testing/session.ts';

test('two spellings print alike, and what is printed prints as itself', async () => {
  const { stdout } = await housedice(
    'print',
    file('based on: farkle\nopening = 1.000\n1 1 1: 300'),
  );
  assert.match(stdout, /^meld: 1,000$/m);
  assert.equal(
    (await housedice('print', file('based on: farkle; three 1s = 300; meld: 1000'))).stdout,
    stdout,
  );
  assert.equal((await json('print', file(stdout))).text.trimEnd(), stdout.trimEnd());
});

test('errors stay out of the printed rules', async () => {
  const { status, stdout, stderr } = await housedice('print', file('based on: pig\nplay to 50'));
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /target: 50/);
});
