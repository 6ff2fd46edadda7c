import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../../tooling/testing/pages.ts';
import { seat, sit, type Seat } from './testing/player.ts';

const set = (at: Seat, name: string, value: string | null) =>
  at.within(
    ({ host }, key, to) => (to === null ? host.removeAttribute(key) : host.setAttribute(key, to)),
    name,
    value,
  );

const SAVED =
  '<dice-table game="farkle" rules="meld: off" players="Ann, Pip (bot)" save="post"></dice-table>';

test('a reload while the dice are in the air shows the same dice, and bots stay bots', async () => {
  const ann = await sit(SAVED);
  assert.equal(await ann.page.evaluate('localStorage.length'), 0);
  await ann.roll(2, 1, 3, 5, 4, 4);
  await ann.tap(4);
  await ann.load(6, 1, 5, 2, 2);
  await ann.press('Roll');
  await ann.page.reload();
  assert.equal(await ann.dice(), '5* 6 1 5 2 2');
  assert.match(await ann.text('log'), /Ann rolled 2, 1, 3, 5, 4, 4\. Ann kept a 5 for 50\./);
  await ann.tap(3);
  await ann.press('Bank 150');
  assert.ok(await ann.is('bot-turn'));
});

test('two tabs stay in step, and only one of them plays the bot', async () => {
  const ann = await sit(SAVED);
  const other = seat(await visit(ann.page.url(), { beside: ann.page }));
  await ann.page.bringToFront();
  await ann.roll(2, 1, 3, 6, 4, 4);
  await ann.press('Bank 100');
  await other.page.bringToFront();
  await other.page.waitForFunction(
    'document.querySelector("dice-table").matches(":state(bot-turn)")',
  );
  assert.deepEqual(await other.texts('[part=score]'), ['100', '0']);
  assert.ok((await other.timers())[0] > 2 * (await ann.timers())[0]);
  // With the first tab gone, the second takes the bot over.
  await ann.page.close();
  await other.tick(3);
  assert.equal((await other.heard())[0].player, 'Pip');
});

test('New game asks before giving a game up, and the new one is what a reload finds', async () => {
  const ann = await sit(SAVED);
  await ann.roll(2, 1, 3, 6, 4, 4);
  await ann.press('New game');
  await ann.press('Close');
  assert.equal(await ann.dice(), '2 1* 3 6 4 4');
  await ann.press('New game');
  await ann.click('dialog button', 'New game');
  await ann.page.reload();
  assert.match(await ann.dice(), /^not rolled/);
});

test('a game under earlier rules is offered, and goes on under those', async () => {
  const ann = await sit(SAVED);
  await ann.roll(2, 1, 3, 6, 4, 4);
  await set(ann, 'rules', 'meld: 1000');
  assert.match(await ann.dice(), /^not rolled/);
  await ann.press('Carry on');
  await ann.press('Bank 100');
  assert.deepEqual(await ann.texts('[part=score]'), ['100', '0']);
});

test('a table that is removed leaves no timer, and one that is moved plays on', async () => {
  const ann = await sit('<dice-table game="pig" players="Ann, Bob"></dice-table><aside></aside>');
  await ann.load(4);
  await ann.press('Roll');
  await ann.page.evaluate('(window.table = document.querySelector("dice-table")).remove()');
  assert.deepEqual(await ann.timers(), []);
  await ann.page.evaluate('document.querySelector("aside").append(table)');
  await ann.tick();
  assert.equal(await ann.dice(), '4*');
  await ann.page.evaluate('addEventListener("dice-move", () => table.remove())');
  await ann.roll(3);
  assert.deepEqual([await ann.timers(), ann.page.errors], [[], []]);
});

test('attributes can be changed after load', async () => {
  const ann = await sit('<dice-table game="pig" players="Ann, Bob"></dice-table>');
  await ann.roll(4);
  await set(ann, 'coach', '');
  await set(ann, 'save', 'late');
  assert.equal(await ann.dice(), '4*');
  assert.match(await ann.text('coach'), /needs housedice-full\.js/);
  assert.equal(await ann.page.evaluate('localStorage.length'), 1);

  await set(ann, 'players', 'Cy');
  assert.match(await ann.text('error'), /Pig needs at least 2 players/);
  assert.ok(await ann.is('error'));
  assert.equal((await ann.heard()).at(-1).problems[0].code, 'too-few-players');
  await set(ann, 'players', '"Zoë, Jr." (bot), O\'Neil');
  assert.deepEqual(await ann.texts('.name'), ['Zoë, Jr.', "O'Neil"]);
  assert.deepEqual([await ann.is('error'), await ann.is('bot-turn')], [false, true]);

  await set(ann, 'players', null);
  await set(ann, 'game', 'yatzy');
  assert.deepEqual(
    [await ann.text('title'), await ann.is('setup'), await ann.timers()],
    ['Yatzy', true, []],
  );
});

test('an adviser that turns up late gives the coach and the bots, and is told of removal', async () => {
  const ann = await sit('<dice-table game="pig" players="Ann, Pip (bot)" coach></dice-table>');
  await ann.page.evaluate(`{
    const registry = globalThis[Symbol.for('housedice.adviser')];
    const panel = document.createElement('p');
    registry.adviser = () => ({
      move: (state) => (state.turn.points ? { type: 'bank' } : undefined),
      coach: ({ history, busy }) => ((panel.textContent = history.length + ' ' + busy), panel),
      stop: () => (window.stopped = true),
    });
    registry.tables.forEach((tell) => tell());
  }`);
  await ann.load(1, 2);
  await ann.press('Roll');
  assert.equal(await ann.text('coach'), '0 true');
  await ann.tick();
  assert.equal(await ann.text('coach'), '1 false');
  await ann.tick(5);
  assert.deepEqual(await ann.texts('[part=score]'), ['0', '2']);
  assert.ok(
    await ann.page.evaluate('document.querySelector("dice-table").remove(), window.stopped'),
  );
});

test('a card and the odds follow the house rules that are ticked', async () => {
  const table = await sit(
    '<dice-table id="t" game="farkle"></dice-table><dice-rules for="t"></dice-rules><dice-odds for="t"></dice-odds>',
    { scripts: ['housedice-full.js'] },
  );
  const followed = () =>
    table.page.$$eval('[for]', (all) =>
      all.map((one) => one.rulebook.lines.includes('greedy: on')),
    );
  assert.deepEqual(await followed(), [false, false]);
  await table.click('input', 'Greedy');
  await table.page.waitForFunction(
    () => document.querySelector('dice-rules')!.shadowRoot!.textContent.includes('Greedy'),
    { polling: 20 },
  );
  await table.press('Start the game');
  await table.text('seats');
  assert.deepEqual(await followed(), [true, true]);
});
