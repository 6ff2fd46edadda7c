import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ruleFiles } from '../../language/testing/samples.ts';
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

const said = async (rules: string, dice: string) =>
  (await housedice('score', ruleFiles[rules] ? file(ruleFiles[rules]) : rules, dice)).stdout;

test('a hand is named, whatever the number of its dice', async () => {
  assert.equal((await json('score', 'poker-dice', 'k k 9 9 k')).hand, 'Full House');
  assert.match(await said('hog', '3 4 5'), /scores 12, by "hand /);
  assert.match(await said('chicago', '3 4'), /none of the hands/);
  assert.match(await said('cee-lo', '1 2 6'), /does not count/);
});

test('columns stand side by side, multiplied; JSON names each cell, and does not multiply', async () => {
  assert.match(await said('triple-yacht-sea', '22333'), /Triple x 3\n[^]*Full House +25 +50 +75/);
  const { boxes } = await json('score', 'triple-yacht-sea', '22333');
  assert.equal(boxes['Full House (Triple)'], 25);
});

test('kinds of die may be named, and a wild die’s reading is shown', async () => {
  const sun = 'house/sun-dice.dice';
  assert.match(await said(sun, 'white 4, 4, black sun'), /three of a kind \(40, sun as 4\)/);
  const code = async (dice: string) =>
    (await json('score', file(ruleFiles[sun]), dice)).errors[0].code;
  assert.deepEqual(
    [await code('white sun'), await code('sun sun')],
    ['no-such-face', 'dice-count'],
  );
  assert.match(await said('house/pigs.dice', 'dot dot apart'), /must also meet "keep only if /);
});
