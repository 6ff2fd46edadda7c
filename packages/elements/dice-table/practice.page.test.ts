import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sit, type Seat } from './testing/player.ts';

const practise = (rules: string) =>
  sit(`<dice-table ${rules} players="Mia, Dad" practice></dice-table>`);
const answer = (mia: Seat, text: string) => mia.page.keyboard.type(`${text}\n`);
const everything = async (mia: Seat) => (await mia.texts('[part=frame]'))[0];
const working = (mia: Seat) =>
  mia.within((root) =>
    [...root.querySelectorAll('[part=question] [role=img]')].map((dice) => dice.ariaLabel),
  );

test('the player works out the kept dice, then the turn; a wrong answer costs nothing', async () => {
  const mia = await practise('game="farkle"');
  await mia.roll(1, 1, 1, 5, 2, 3);
  await mia.tap(1, 2, 3, 4);
  await mia.press('Keep');
  assert.doesNotMatch(await everything(mia), /1,0[05]0/);
  assert.equal(await mia.focused(), 'answer');
  await answer(mia, '350');
  assert.deepEqual((await working(mia)).sort(), ['1, 1, 1', '5']);
  assert.match(await mia.spoken(), /^Not quite\..*1,000 for 1, 1, 1.* makes 1,050\.$/);
  await answer(mia, '1,050');
  assert.match(await mia.spoken(), /^Yes, 1,050!/);
  assert.equal(await mia.focused(), 'Roll 2 dice');

  await mia.roll(5, 2);
  assert.equal(await mia.dice(), '1* 1* 1* 5* 5* 2');
  await answer(mia, '50');
  assert.doesNotMatch(await everything(mia), /1,100/);
  await mia.press('Show me');
  assert.match(await mia.text('question'), /1,050 ?\+ ?50 = 1,100/);
  await mia.press('Go on');
  await mia.press('Bank 1,100');
  assert.deepEqual(await mia.texts('[part=score]'), ['1,100', '0']);
});

test('a sheet keeps its points to itself, and another box may be chosen', async () => {
  const mia = await practise('game="yatzy"');
  await mia.roll(3, 3, 5, 5, 1);
  assert.doesNotMatch(await mia.text('open'), /\d/);
  await mia.press('Chance');
  await mia.press('Two Pairs');
  await mia.click('input');
  await answer(mia, '17');
  assert.deepEqual(await working(mia), ['3', '3', '5', '5']);
  await answer(mia, '16');
  assert.deepEqual(await mia.texts('[part=score]'), ['16', '0']);
});

test('a hand is explained without its qualifiers', async () => {
  const mia = await practise('game="midnight-weekend"');
  await mia.roll(1, 4, 4, 6, 2, 3);
  await mia.tap(1, 2, 3, 4, 5, 6);
  await mia.press('Keep');
  await answer(mia, '20');
  assert.deepEqual(await working(mia), ['4', '6', '2', '3']);
});

test('a roll that scores by itself waits for its answer', async () => {
  const mia = await practise('rules="dice: 2; keep: nothing; score: sum of all dice; rounds: 3"');
  await mia.roll(3, 4);
  assert.equal(await mia.spoken(), 'Mia rolled 3, 4. What do these dice score?');
  assert.deepEqual([await mia.dice(), await mia.heard()], ['3 4', []]);
  await answer(mia, '7');
  assert.deepEqual(await mia.texts('[part=score]'), ['7', '0']);
});
