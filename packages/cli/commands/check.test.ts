import assert from 'node:assert/strict';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { file, housedice, json } from '../testing/session.ts';

test('sound rules have no errors, and warnings do not fail', async () => {
  assert.deepEqual(await json('check', 'farkle', 'pig'), { status: 0, errors: [], warnings: [] });
  const { status, warnings } = await json('check', file('based on: farkle\nthree pairs = 0'));
  assert.deepEqual([status, warnings[0].line, warnings[0].code], [0, 2, 'pays-nothing']);
});

test('all files are checked, whatever is wrong with the first', async () => {
  const path = file('based on: farkle\nplay to 5000\nneed 500 to stop');
  const { status, errors } = await json('check', './absent.dice', path);
  assert.equal(status, 1);
  assert.deepEqual(
    errors.map(({ file, line, suggestion, readings }: Record<string, unknown>) => [
      file,
      line,
      suggestion ?? readings,
    ]),
    [
      ['./absent.dice', 1, undefined],
      [path, 2, 'target: 5000'],
      [path, 3, ['meld: 500', 'minimum: 500']],
    ],
  );
});

const typed =
  'based on: farkle\r\n# Zoë’s €5 rules  \r\ngame: Café; play to 5000 # “short”\n\rno meld';
const mended = typed.replace('play to 5000', 'target: 5000').replace('no meld', 'meld: off');
const windows = { '’': '\x92', '€': '\x80', '“': '\x93', '”': '\x94' };

const encodings: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-8, accents apart': (text) => Buffer.from(text.normalize('NFD')),
  'UTF-16 LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16 LE without a mark': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[’€“”]/g, (sign) => windows[sign as '€']),
      'latin1',
    ),
};

for (const [name, encode] of Object.entries(encodings)) {
  test(`--fix writes a file in ${name} as UTF-8, with only the mended statements changed`, async () => {
    const path = file(encode(typed));
    const { status, fixed } = await json('check', '--fix', path);
    assert.deepEqual([status, fixed.length], [0, 2]);
    assert.equal(readFileSync(path, 'utf8').normalize(), mended);
  });
}

test('--fix can write a letter that the file did not have', async () => {
  const path = file('based on: yacht-sea\nYahtzee = 100\n');
  await housedice('check', '--fix', path);
  assert.match((await json('print', path)).text, /box Yacht•Sea: five of a kind = 100/);
});

test('--fix leaves what it cannot mend, and still fails', async () => {
  const path = file('based on: farkle\nneed 500 to stop\nstrait = 2000\n');
  const { status, stdout } = await housedice('check', '--fix', path);
  assert.equal(status, 1);
  assert.match(stdout, /3 - strait = 2000\n {2}3 \+ straight = 2000[^]*1 error/);
  assert.equal(readFileSync(path, 'utf8'), 'based on: farkle\nneed 500 to stop\nstraight = 2000\n');
});

test('--fix writes through a link, and keeps the permissions', async () => {
  const path = file('based on: pig\nplay to 50');
  chmodSync(path, 0o660);
  symlinkSync(path, `${path}.link`);
  await housedice('check', '--fix', `${path}.link`);
  assert.ok(lstatSync(`${path}.link`).isSymbolicLink());
  assert.equal(statSync(path).mode & 0o777, 0o660);
  assert.equal(readFileSync(path, 'utf8'), 'based on: pig\ntarget: 50');
});

test('without --fix, or with nothing to mend, the file is not written', async () => {
  for (const args of [[file('based on: pig\nplay to 50')], [file('based on: pig'), '--fix']]) {
    const before = statSync(args[0]);
    await housedice('check', ...args);
    assert.deepEqual(
      [statSync(args[0]).ino, statSync(args[0]).mtimeMs],
      [before.ino, before.mtimeMs],
    );
  }
});
