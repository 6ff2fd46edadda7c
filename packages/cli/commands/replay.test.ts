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

const ofThree = (moves: string) => file(`players: Ann, Bob, Cy\n${moves}`);

test('counters and who is out are shown, and hidden counters only as JSON', async () => {
  const record = ofThree('adjust Bob lives -2; roll 2 1; bank; roll 3 1; bank; roll 4 4; bank');
  const { stdout } = await housedice('replay', 'mexico', record);
  assert.match(stdout, /Lives\n +Ann +1 +3\n +Bob +0 +0 +out\n/);
  assert.doesNotMatch(stdout, /Total|allowance/i);
  const { counters, players } = await json('replay', 'mexico', record);
  assert.deepEqual(Object.values(counters), [3]);
  assert.deepEqual(
    [players[1].counters, players[1].out, players[0].out],
    [{ lives: 0 }, true, false],
  );
});

test('what is due is said', async () => {
  const last = async (game: string, moves: string) =>
    (await housedice('replay', game, ofThree(moves))).stdout.trim().split('\n').at(-1)!;
  assert.equal(await last('skunk', 'roll 3 4; bank; stay'), 'Cy is to bank or stay.');
  assert.match(await last('craps', ''), /Ann is to say a value for \w+ \(0 to 100\)\.$/);
  assert.equal(
    await last('shut-the-box', 'roll 3 4; shut 7; roll 1 2'),
    'Open tiles: 1 2 3 4 5 6 8 9. Ann is to shut tiles.',
  );
});
