import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as library from './public.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const manual = read('../../docs/library.md');

test('the manual’s examples give what their comments say', () => {
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.ok(examples.length);
  for (const code of examples) {
    const checked = code
      .replace(/import (\{.*\}) from 'housedice'/, 'const $1 = library')
      .replace(/^(.*); \/\/ (.*)$/gm, 'assert.deepEqual($1, $2);');
    assert.match(checked, /assert/);
    new Function('library', 'assert', checked)(library, assert);
  }
});

test('the exports are those in the manual', () => {
  const listed = [...manual.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name);
  assert.deepEqual(Object.keys(library).sort(), listed.sort());
});

test('the manual names every event, move and refusal', () => {
  for (const file of ['event', 'move', 'reason']) {
    const unions = read(`../engine/${file}.ts`).matchAll(/readonly (?:type|code):([^;}]*)/g);
    const names = [...unions].flatMap(([, union]) => union.match(/(?<=')[a-z][^']*(?=')/g)!);
    assert.ok(names.length > 10);
    for (const name of names) assert.ok(manual.includes(`\`${name}\``), name);
  }
});

test('players whom the rules do not allow are refused in words', () => {
  const { rules } = library.parseRules('based on: left-right-kitty');
  assert.throws(() => library.start(rules!, ['Ann', 'Bob']), {
    name: 'RangeError',
    message: 'Left, Right, Kitty needs at least 3 players.',
  });
});
