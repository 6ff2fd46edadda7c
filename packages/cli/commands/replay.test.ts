import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { file, housedice, json } from '../testing/session.ts';

const saved = (rule: string, totals: string) =>
  `format: 1\nrule: dice: 1\nrule: any die = face\nrule: ${rule}\nplayers: Ann, 李\nAnn: write 30\n李: write 5\ntotals: ${totals}\n`;

test('the standing is the view, as JSON or as a table', async () => {
  const record = file('players: Ann, Bob\nwrite 600\nroll 1 2 3 4 6 6; keep 1');
  const player = { tokens: 0, roundsWon: 0 };
  assert.deepEqual(await json('replay', 'farkle', record), {
    status: 0,
    over: false,
    winners: [],
    current: 'Bob',
    turnPoints: 100,
    kitty: 0,
    players: [
      { name: 'Ann', total: 600, ...player },
      { name: 'Bob', total: 0, ...player },
    ],
  });
  assert.match(
    (await housedice('replay', 'farkle', record)).stdout,
    /Ann +600[^]*Bob's turn, with 100/,
  );
});

test('a refused move is shown with its line and reason', async () => {
  const record = file('players: Ann, Bob\n\nwrite 350');
  const { status, errors } = await json('replay', 'farkle', record);
  assert.deepEqual(
    [status, errors[0].file, errors[0].line, errors[0].code],
    [1, record, 3, 'meld'],
  );
  assert.match(
    (await housedice('replay', 'farkle', record)).stderr,
    /3 \| write 350\n +\^{9}\n[^]*500/,
  );
});

test('a saved game carries its rules, and others may be put in their place', async () => {
  const record = file(saved('target: 20', '30, 5'));
  assert.deepEqual((await json('replay', record)).winners, ['Ann']);
  assert.equal((await json('replay', 'pig', record)).over, false);
  assert.equal((await json('replay', file('players: Ann'))).errors[0].code, 'no-rules');
});

test('a fault in carried rules is put at the record’s own line', async () => {
  const [error] = (await json('replay', file(saved('tagret: 20', '30, 5')))).errors;
  assert.deepEqual([error.line, error.column, error.suggestion], [4, 7, 'rule: target: 20']);
});

test('other totals than those saved are both shown, and the save is untouched', async () => {
  const record = file(saved('target: 20', '31, 5'));
  const { status, errors } = await json('replay', record);
  assert.deepEqual([status, errors[0].line], [1, 8]);
  assert.match(errors[0].message, /31, 5.*30, 5/);
  assert.equal(readFileSync(record, 'utf8'), saved('target: 20', '31, 5'));
});
