import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { file, folder, housedice, json } from './testing/session.ts';

const manual = readFileSync(new URL('../../docs/command.md', import.meta.url), 'utf8');

test('each session in the manual is what the command prints', async () => {
  process.chdir(folder);
  const steps = [...manual.matchAll(/^\$ (\S+) (.*)\n([^]*?)(?=^\$ |^```)/gm)];
  assert.ok(steps.length >= 5);
  for (const [, program, args, output] of steps) {
    if (program === 'cat') file(output, args);
    else assert.equal((await housedice(...args.split(' '))).stdout, output);
  }
});

test('each mend in the manual is the one suggested', async () => {
  const rows = [...manual.matchAll(/^\| [A-Z][^|`]+\| `(.+?)` +\| `(.+?)` +\|$/gm)];
  assert.ok(rows.length >= 9);
  for (const [, typed, suggested] of rows) {
    const { errors } = await json('check', file(`based on: farkle\n${typed}`));
    assert.equal(errors[0].suggestion, suggested);
  }
});
