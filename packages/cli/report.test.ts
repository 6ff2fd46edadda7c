import assert from 'node:assert/strict';
import { test } from 'node:test';
import stringWidth from 'string-width';
import { file, housedice } from './testing/session.ts';

/** The line as it is shown, and the part of it that stands over the marks. */
async function marked(line: string) {
  const { stdout } = await housedice('check', file(`based on: farkle\n${line}`));
  const rows = stdout.split('\n');
  const at = rows.findIndex((row) => /^ +\^+$/.test(row));
  const [shown, marks] = [rows[at - 1], rows[at]];
  let column = 0;
  const over = [...new Intl.Segmenter().segment(shown)]
    .map(({ segment }) => segment)
    .filter((letter) => marks[(column += stringWidth(letter)) - 1] === '^');
  return { shown, over: over.join(''), stdout };
}

test('the marks stand under the spot, after tabs, wide letters, accents and emoji', async () => {
  for (const lead of ['', '\t\t', 'game: 李家の骰子; ', 'game: Zoe\u0308; ', 'game: 👨‍👩‍👧 dice;\t']) {
    assert.equal((await marked(`${lead}tagret: 5000`)).over, 'tagret');
  }
});

test('a very long line is cut round the spot', async () => {
  const { shown, over } = await marked(
    `game: ${'李'.repeat(900)}; tagret: 5000 # ${'x'.repeat(900)}`,
  );
  assert.equal(over, 'tagret');
  assert.match(shown, /….*…$/);
  assert.ok(stringWidth(shown) <= 100);
  assert.ok(stringWidth((await marked('word '.repeat(9000))).shown) <= 100);
});

test('a file cannot send the terminal commands', async () => {
  const { stdout } = await marked('\x1b[2Jwhat \u202eis this');
  assert.ok(!stdout.includes('\x1b') && !stdout.includes('\u202e'));
});

test('a flood of errors is cut short, and counted', async () => {
  const { stdout } = await marked('what\n'.repeat(70));
  assert.match(stdout, /and 20 more[^]*70 errors/);
});
