import assert from 'node:assert/strict';
import { test } from 'node:test';
import { file, housedice, json } from '../testing/session.ts';

test('keeps are listed best first, however the dice are written', async () => {
  for (const dice of [
    ['1', '1', '5', '2', '3', '4'],
    ['1,1,5,2,3,4'],
    ['115234'],
    ['1-1-5 2 3 4'],
  ]) {
    const { best, keeps } = await json('score', 'farkle', ...dice);
    assert.deepEqual([best, keeps[0], keeps.length], [250, { dice: [1, 1, 5], points: 250 }, 5]);
  }
  assert.match(
    (await housedice('score', 'farkle', '224445')).stdout,
    /700 +full house \(650\) \+ 5s \(50\)/,
  );
});

test('a farkle pays nothing, and says so in the table’s word', async () => {
  assert.deepEqual(await json('score', 'farkle', '2266'), { status: 0, best: 0, keeps: [] });
  assert.match((await housedice('score', 'pig', '1')).stdout, /pig out[^]*when you roll/);
});

test('a hand, a sheet and a token game each say what the dice do', async () => {
  assert.equal((await json('score', 'midnight', '146666')).best, 24);
  assert.match((await housedice('score', 'midnight', '156666')).stdout, /needs 1 and 4/);
  const { boxes } = await json('score', 'yacht-sea', '11234');
  assert.deepEqual([boxes.Ones, boxes['Small Straight'], boxes['Full House']], [2, 30, 0]);
  assert.match(
    (await housedice('score', 'left-right-kitty', '4', '1')).stdout,
    /pass a token left/,
  );
});

test('faces of two digits are not cut in two', async () => {
  const rules = file('dice: 2; faces: 1 to 20; any die = face; target: 100');
  assert.equal((await json('score', rules, '12', '20')).best, 32);
});

test('dice that the game does not have are refused', async () => {
  for (const [game, dice, code] of [
    ['farkle', '17', 'no-such-face'],
    ['farkle', '1111111', 'dice-count'],
    ['yatzy', '111', 'dice-count'],
  ]) {
    const { status, errors } = await json('score', game, dice);
    assert.deepEqual([status, errors[0].code], [1, code]);
  }
});
