import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import type { ElementHandle } from 'puppeteer-core';
import { openPad, type Pad } from './testing/pad.ts';

const pig = 'game="pig" players="Ann, Bob"';
const folder = mkdtempSync(join(tmpdir(), 'housedice-files-'));
after(() => rmSync(folder, { recursive: true }));

async function openFile(pad: Pad, name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  await pad.page.$eval(
    'score-pad',
    (each) => void each.shadowRoot!.querySelector('[role=status] p')?.setAttribute('data-old', ''),
  );
  const field = (await pad.page.$('score-pad >>> [type=file]')) as ElementHandle<HTMLInputElement>;
  await field.uploadFile(join(folder, name));
  await pad.until('[role=status] p:not([data-old])');
}

test('a rematch takes one tap, and earlier games are tallied, opened and deleted', async () => {
  const pad = await openPad(pig);
  for (const turns of [[100], [5, 101], [102]]) {
    await pad.write(...turns);
    await pad.tap('Rematch');
  }
  await pad.write(9);
  await pad.reload();
  await pad.tap('Games');
  assert.match(await pad.text('.drawer'), /Games won: Ann 2 and Bob 1/);
  await pad.tap(/^Open: .*Bob won/);
  assert.deepEqual([await pad.totals(), (await pad.texts('.drawer li')).length], [['5', '101'], 3]);
  await pad.tap('Undo');
  assert.deepEqual([await pad.totals(), (await pad.texts('.drawer li')).length], [['9', '0'], 3]);
  pad.page.once('dialog', (dialog) => void dialog.accept());
  await pad.tap(/^Delete: .*Bob won/);
  assert.match(await pad.text('.drawer'), /Games won: Ann 2 and Bob 0/);
  assert.equal(Object.keys(await pad.stored()).length, 3);
});

test('a new game starts from the last names, and can be thought better of', async () => {
  const pad = await openPad(pig);
  await pad.write(9);
  await pad.taps('Games', 'New game', 'Cancel');
  assert.deepEqual(await pad.totals(), ['9', '0']);
  await pad.taps('Games', 'New game');
  await pad.setUp('Zed');
  assert.deepEqual(
    [await pad.names(), await pad.totals()],
    [
      ['Zed', 'Bob'],
      ['0', '0'],
    ],
  );
});

test('the chart has a line for each player, through the totals after each round', async () => {
  const pad = await openPad(pig);
  await pad.write(10, 0, 30, 20);
  await pad.tap('Chart');
  const lines = await pad.attributes('[part=chart] polyline', 'points');
  const heights = lines.map((line) =>
    line!
      .split(',')
      .filter((_, at) => at % 2)
      .map((y) => Math.round(((150 - +y) / 134) * 40)),
  );
  assert.deepEqual(heights, [
    [0, 10, 40],
    [0, 0, 20],
  ]);
});

test('a downloaded game opens on a pad of any other game, and a bad file changes nothing', async () => {
  const first = await openPad(pig);
  await first.write(12, 7);
  await first.tap('Games');
  const { file, text } = await first.download('Download the game');
  assert.equal(file, 'Pig.game');

  const pad = await openPad('game="farkle"');
  await pad.tap('Games');
  await openFile(pad, file, Buffer.from(`\ufeff${text}`, 'utf16le'));
  await pad.reload();
  assert.deepEqual([await pad.text('h2'), await pad.totals()], ['Pig', ['12', '7']]);
  await pad.tap('Games');
  await openFile(pad, 'bad.game', 'players: Ann, Bob\nhop');
  assert.match(await pad.speech(), /bad\.game is not a game.*Line 2/);
  await openFile(pad, 'later.game', 'format: 7\n');
  assert.match(await pad.speech(), /later version/);
  assert.deepEqual(await pad.totals(), ['12', '7']);
  await openFile(pad, 'plain.game', 'players: Cy, Di\nnote: At the lake.\nwrite 500');
  assert.deepEqual([await pad.text('h2'), await pad.totals()], ['Farkle', ['500', '0']]);
});

test('a long game shows its latest rounds, earlier ones on request, and all of them in print', async () => {
  const names = Array.from({ length: 20 }, (_, seat) => `P${seat + 1}`);
  const pad = await openPad('<p id="post">A post</p><score-pad game="pig"></score-pad>', {
    width: 280,
  });
  await pad.tap('Games');
  await openFile(pad, 'long.game', `players: ${names}\n${'write 1\n'.repeat(20 * 20 + 13)}`);
  assert.ok(await pad.page.evaluate('document.documentElement.scrollWidth <= 280'));
  const litCellIsInView = await pad.page.$eval('score-pad', ({ shadowRoot }) => {
    const cell = shadowRoot!.querySelector('.now .current')!;
    scrollTo(0, 0);
    const { x, y, width, height } = cell.getBoundingClientRect();
    return shadowRoot!.elementFromPoint(x + width / 2, y + height / 2) === cell;
  });
  assert.ok(litCellIsInView);
  assert.notEqual((await pad.texts('tbody th'))[0], '1');
  await pad.tap('Show earlier rounds');
  await pad.change('P20', 1);
  await pad.write(50);
  assert.equal((await pad.totals())[19], '69');

  await pad.page.evaluate(`print = () => dispatchEvent(new Event('beforeprint'))`);
  await pad.tap('Print');
  assert.equal((await pad.texts('.printout table')).length, 3);
  assert.equal((await pad.texts('.printout .mark')).length, 413);
  await pad.page.evaluate(`dispatchEvent(new Event('afterprint'))`);
  await pad.tap('Print a blank sheet');
  assert.deepEqual(new Set(await pad.texts('.printout td')), new Set(['']));
  await pad.page.evaluate(`dispatchEvent(new Event('afterprint'))`);
  assert.deepEqual(
    [await pad.texts('.printout'), await pad.page.evaluate('document.adoptedStyleSheets.length')],
    [[], 0],
  );
});

test('the screen is kept awake from the first move until the game ends or the pad goes', async () => {
  const head = `<script>locks = 0; Object.defineProperty(navigator, 'wakeLock', { value: { request: async () => (locks++, { release() { locks-- } }) } })</script>`;
  const pad = await openPad(pig, { head });
  const locks = async () => (await pad.status(), pad.page.evaluate('locks'));
  assert.equal(await locks(), 0);
  await pad.write(1, 2);
  assert.equal(await locks(), 1);
  await pad.write(99);
  assert.equal(await locks(), 0);
  await pad.tap('Rematch');
  assert.equal(await locks(), 1);
  await pad.page.$eval('score-pad', (each) => each.remove());
  assert.equal(await pad.page.evaluate('locks'), 0);
});

test('the tally follows a new name, and counts a game once however often its file is opened', async () => {
  const pad = await openPad(pig);
  await pad.write(100);
  await pad.tap('Games');
  const { file, text } = await pad.download('Download the game');
  await pad.taps('Rematch', 'Players');
  await pad.type('Name of player 1', 'Annie');
  await pad.page.keyboard.press('Enter');
  await pad.write(100);
  await pad.tap('Games');
  for (const copy of [text, text, text.replace(/# began.*\n/, '')]) await openFile(pad, file, copy);
  await pad.reload();
  assert.match(await pad.text('[part=status]'), /Games won: Annie 2 and Bob 0/);
  assert.equal(Object.keys(await pad.stored()).length, 2);
});

test('before a rematch, the pad asks whether to end a game that goes on until called', async () => {
  const pad = await openPad('game="midnight-weekend" players="Ann, Bob"');
  await pad.write(10, 20);
  await pad.taps('Games', 'Rematch', 'Close');
  assert.deepEqual(await pad.totals(), ['10', '20']);
  await pad.taps('Rematch', 'End it, with Bob winning');
  assert.match(await pad.text('.drawer'), /Games won: Bob 1 and Ann 0/);
  await pad.write(10, 20, 5);
  await pad.tap('Rematch');
  assert.match(await pad.text('dialog'), /once round 2 is finished/);
  await pad.tap('Leave it unfinished');
  assert.match(await pad.text('.drawer li'), /Unfinished/);
});

test('many earlier games are listed a few at a time, and all are counted', async () => {
  const pad = await openPad(pig);
  await pad.write(100);
  const [key, text] = Object.entries(await pad.stored())[0]!;
  const dated = (at: number) => text.replace(/began: .*/, `began: ${new Date(at * 6e4).toJSON()}`);
  await pad.reload(
    Object.fromEntries(
      Array.from({ length: 300 }, (_, at) => [key.replace(/1$/, `${at + 1}`), dated(at + 1)]),
    ),
  );
  await pad.taps('Games', 'Show more games');
  assert.equal((await pad.texts('.drawer li')).length, 40);
  await pad.page.waitForFunction(
    () => /Ann\s300/.test(document.querySelector('score-pad')!.shadowRoot!.textContent),
    { polling: 20 },
  );
});
