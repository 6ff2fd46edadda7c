import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sit } from '../dice-table/testing/player.ts';

const LONG_TURN = `players: Ann, Bob
note: Ann is <b>new</b> here.
roll 1 4 5 5 6 2; keep 1 5 5
note: 200 so far.
roll 3 4 5; keep 5
roll 1 6; keep 1
roll 5; keep 5
roll 2 2 4 4 4 5; keep 2 2 4 4 4 5
roll 1 2 4 4 5 6; keep 1 5
roll 2 2 6 6
note: All gone.`.replaceAll('<', '&lt;');

const replay = (record: string, attributes = 'game="farkle"', more = '') =>
  sit(
    `<pre id="r">${record}</pre><dice-replay id="d" record-from="r" ${attributes}></dice-replay>${more}`,
  );

test('steps forward and back, with captions and running points', async () => {
  const reader = await replay(LONG_TURN);
  assert.equal(await reader.text('caption'), 'Ann is <b>new</b> here.');
  await reader.press('Next');
  assert.match(await reader.dice(), /^rolling/);
  await reader.tick();
  assert.equal(await reader.dice(), '1 4 5 5 6 2');
  await reader.press('Next');
  assert.equal(await reader.dice(), '1* 4 5* 5* 6 2');
  assert.match(await reader.spoken(), /making 200 this turn\. 200 so far\.$/);

  // Nobody has to wait for the dice.
  for (let step = 2; step < 12; step++) await reader.page.keyboard.press('ArrowRight');
  assert.match(await reader.text('status'), /1,250/);
  await reader.press('Next');
  await reader.tick();
  assert.match(await reader.text('message'), /Farkle! Ann lost 1,250\./);
  assert.equal(await reader.text('caption'), 'All gone.');
  await reader.press('Next');
  await reader.press('Back');
  assert.match(await reader.text('status'), /^Ann’s turn.*1,250/);
  assert.deepEqual(await reader.heard(), []);
  await reader.press('Start again');
  assert.match(await reader.dice(), /^not rolled/);
});

test('the reader plays on from a step, a pad follows, and the example is still there', async () => {
  const reader = await replay(LONG_TURN, 'game="farkle"', '<score-pad for="d"></score-pad>');
  const pad = () => reader.page.$eval('score-pad', (one) => one.shadowRoot!.textContent);
  await reader.press('Next');
  for (let step = 1; step < 12; step++) await reader.page.keyboard.press('ArrowRight');
  await reader.press('Play on from here');
  await reader.press('Bank 1,250');
  assert.deepEqual(await reader.texts('[part=score]'), ['1,250', '0']);
  assert.match(await pad(), /1,250/);
  assert.equal((await reader.heard())[0].move.type, 'bank');
  await reader.press('Back to the example');
  assert.deepEqual(await reader.texts('[part=score]'), ['0', '0']);
  assert.equal(await reader.focused(), 'Next');
  await reader.press('Next');
  await reader.page.evaluate('document.querySelector("dice-replay").remove()');
  assert.deepEqual(await reader.timers(), []);
});

test('a game copied from a table replays with no other rules, and its bots are bots', async () => {
  const ann = await sit(
    '<dice-table game="pig" rules="target: 50" players="Ann, Pip (bot)"></dice-table>',
  );
  await ann.roll(6);
  await ann.press('Bank');
  await ann.page.evaluate('navigator.clipboard.writeText = async (text) => (window.copied = text)');
  await ann.tick();
  await ann.press('Copy game');
  const copied = (await ann.page.evaluate('copied')) as string;
  assert.equal(copied.match(/\broll \d/g)!.length, 1, 'the roll in the air is left out');
  assert.match(await ann.spoken(), /^Copied/);

  await ann.page.evaluate('navigator.clipboard.writeText = () => Promise.reject()');
  await ann.press('Copy game');
  const shown = await ann.within((root) => root.querySelector('textarea')!.value);
  assert.equal(shown.replace(/#.*/, ''), copied.replace(/#.*/, ''));

  const reader = await replay(copied, '');
  for (let step = 0; step < 3; step++) await reader.press('Next');
  assert.match(await reader.text('status'), /Playing to 50/);
  assert.deepEqual(await reader.texts('[part=score]'), ['6', '0']);
  await reader.press('Play on');
  assert.ok(await reader.is('bot-turn'));
});

for (const [record, said] of [
  ['players: Ann, Bob\nroll 1 2 3 3 4 6\nkeep 1\nbank', /Line 4: You need 500 to get on the board/],
  ['players: Ann, Bob\nBob: roll 1 2 3 3 4 6', /Line 2: The move belongs to Ann/],
  ['players: Ann, Bob\nthrow 1 2', /Line 2/],
  ['players: Ann', /needs at least 2 players/],
] as const)
  test(`a faulty record is named: ${said.source}`, async () => {
    const reader = await replay(record);
    assert.match(await reader.text('error'), said);
    assert.equal((await reader.heard())[0].type, 'dice-error');
  });

test('a slip in a record that carries its rules is not taken for a lack of rules', async () => {
  const reader = await replay('format: 1\nrule: based on: pig\nplayers: Ann, Bob\nrol 4', '');
  assert.match(await reader.text('error'), /Line 4/);
});

test('totals that the moves do not bear out are shown beside the true ones', async () => {
  const reader = await replay('players: Ann, Bob\nwrite 600\ntotals: 700, 0');
  assert.match(await reader.text('notice'), /700 and 0, but its moves come to 600 and 0/);
});
