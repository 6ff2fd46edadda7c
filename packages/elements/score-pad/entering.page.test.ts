import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ruleFiles } from '../../language/testing/samples.ts';
import { parseRules } from '../../authoring/index.ts';
import { openPad, Pad } from './testing/pad.ts';
import { Family } from './testing/play-through.ts';

const two = 'players="Ann, Bob"';

test('quick amounts add up, and a refused amount says why and is rubbed out', async () => {
  const pad = await openPad(`game="farkle" ${two}`);
  await pad.tap('Write');
  assert.match(await pad.speech(), /Enter the points first/);
  await pad.taps('+100', '+100', '+100', '+50', 'Write');
  assert.equal(await pad.text('.said'), 'You need 500 to get on the board; you have 350.');
  await pad.taps('6', '7', 'Rub out', '00', '+50', 'Write');
  assert.deepEqual(await pad.totals(), ['650', '0']);
  await pad.type('Points', '512.5');
  await pad.tap('Write');
  assert.match(await pad.speech(), /whole number/);
  await pad.type('Points', '1,250');
  await pad.tap('Write');
  assert.deepEqual(await pad.totals(), ['650', '1,250']);
});

test('a farkle with all six dice, or insured, is asked about only where a rule cares', async () => {
  const plain = await openPad(`game="farkle" ${two}`);
  assert.deepEqual(await plain.texts('.choices button'), []);

  const pad = await openPad(`game="farkle" rules="buck up: on; insurance: on; greedy: on" ${two}`);
  const six = 'Farkle with all 6 dice';
  await pad.tap(six);
  await pad.amount(750);
  await pad.taps('Farkle, but insured');
  assert.deepEqual(await pad.totals(), ['0', '750']);
  await pad.taps(six, 'Farkle!', six);
  assert.deepEqual(await pad.totals(), ['2,000', '750']);
  await pad.tap('Farkle!');
  assert.deepEqual(await pad.totals(), ['2,000', '0']);
  assert.match(await pad.speech(), /Bob lost 750 \(greedy: on\)/);
  assert.equal(await pad.text('tbody tr:nth-child(3) td'), 'farkle +2,000 2,000 | farkle −750 0');
});

test('after a knock the pad shows who still has a turn', async () => {
  const pad = await openPad('game="farkle" players="Ann, Bob, Cy"');
  await pad.write(500, 10000);
  await pad.tap('Knock');
  await pad.write(600);
  assert.deepEqual(await pad.texts('thead small'), ['one more turn', 'knocked', '']);
  await pad.write('farkle');
  assert.equal(await pad.status(), 'Bob won!');
});

test('real dice are valued by their lines, and a keep or bank that is not allowed says why', async () => {
  const pad = await openPad(`game="farkle" ${two}`);
  await pad.tap('Tap in the dice instead');
  await pad.roll(2, 2, 4, 6);
  await pad.tap('Rub out');
  await pad.roll(4, 4, 5);
  assert.match(await pad.text('.worth'), /full house 650 \+ a 5, 50/);
  assert.match(await pad.speech(), /Ann rolled 2, 2, 4, 4, 4, 5\..*full house 650/);
  await pad.tap('2, die 1');
  assert.match(await pad.text('.worth'), /2 does not score/);
  await pad.taps('2, die 2', 'Bank 450');
  assert.equal(await pad.text('.said'), 'You need 500 to get on the board; you have 450.');
  await pad.tap('Roll 2 dice');
  await pad.roll(3, 1);
  await pad.tap('Bank 550');
  assert.deepEqual(await pad.totals(), ['550', '0']);
});

test('a box offers only what it can hold, and the sheet pays bonuses and jokers', async () => {
  const pad = await openPad('game="yacht-sea" players="Ann"');
  await pad.tap('Fill Fours');
  assert.deepEqual(await pad.texts('.values button'), ['0', '4', '8', '12', '16', '20']);
  await pad.tap('Fill Full House');
  assert.deepEqual(await pad.texts('.values button'), ['0', '25']);
  await pad.fill('Yacht•Sea', 50);
  await pad.fill('Sixes', '30 as joker');
  await pad.fill('Fives', 20);
  await pad.fill('Fours', 16);
  assert.deepEqual(await pad.texts('.subtotal td'), ['66', '35', '50', '100']);
  assert.deepEqual(await pad.totals(), ['251']);
});

test('a box with too many hands to list takes a number', async () => {
  const pad = await openPad(
    'rules="dice: 10; faces: 1 to 20; rolls: 1; box All: sum of all dice" players="Ann"',
  );
  await pad.tap('Fill All');
  await pad.write(113);
  assert.deepEqual([await pad.totals(), await pad.status()], [['113'], 'Ann won!']);
});

test('the pot takes antes, rides on a tie, and goes to the winner of a round', async () => {
  const pad = await openPad(`game="midnight-pot" ${two}`);
  await pad.write(20, 20);
  await pad.tap('Let it ride');
  assert.deepEqual([await pad.totals(), await pad.text('.kitty td')], [['9', '9'], '2']);
  await pad.tap('No score');
  await pad.write(4);
  assert.deepEqual([await pad.totals(), await pad.text('.kitty td')], [['8', '12'], '0']);
  assert.deepEqual(await pad.texts('tbody tr:nth-child(2) td'), ['no score', '4 ★']);
});

for (const file of [
  'left-center-right-wild',
  'left-center-right',
  'piggyback-greed',
  'two-dice-pig',
  'going-to-boston',
  'generala',
]) {
  test(`the dice of ${file} can be tapped in`, async () => {
    const text = ruleFiles[`house/${file}.dice`]!;
    const rules = parseRules(text).rules!;
    const pad = await openPad(`<score-pad players="Ann, Bob, Cy"><pre>${text}</pre></score-pad>`);
    const family = new Family(pad, rules, ['Ann', 'Bob', 'Cy']);
    if (rules.scoring.kind !== 'none') await pad.tap('Tap in the dice instead');
    for (let turn = 0; turn < 3; turn++) await family.tapInTurn();
    assert.deepEqual(await pad.totals(), family.scores);
    assert.equal(await pad.status(), 'Ann’s turn');
  });
}

test('events tell the page of each move, turn and end', async () => {
  const pad = await openPad(`game="pig" ${two}`);
  await pad.page.evaluate(`heard = [];
    for (const type of ['dice-move', 'dice-turn', 'dice-over'])
      document.addEventListener(type, ({ detail }) => heard.push([type, detail.player ?? detail.winners, detail.move?.points].join(' ').trim()))`);
  await pad.write(20, 100);
  await pad.taps('Undo', 'Redo');
  assert.deepEqual(await pad.page.evaluate('heard'), [
    ...['dice-move Ann 20', 'dice-turn Bob', 'dice-move Bob 100', 'dice-over Bob'],
    ...['dice-turn Bob', 'dice-over Bob'],
  ]);
});

test('the embeds in docs/keeping-score.md work as they stand', async () => {
  const page = readFileSync(new URL('../../../docs/keeping-score.md', import.meta.url), 'utf8');
  const embeds = [...page.matchAll(/```html\n([^`]*)```/g)].map(([, markup]) => markup);
  const pad = await openPad(embeds.join('').replace(/<script.*/, ''));
  await pad.setUp('Ann', 'Bob');
  await pad.write(950);
  assert.match(await pad.speech(), /You need 1,000/);
  assert.deepEqual(await new Pad(pad.page, '[for]').names(), ['You', 'Pip']);
});
