import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from '../../tooling/testing/pages.ts';
import { openPad, Pad } from '../score-pad/testing/pad.ts';

const pig = 'game="pig" players="Ann, Bob"';

const totalsBecome = (pad: Pad, totals: string) =>
  pad.page.waitForFunction(
    (totals) =>
      [...document.querySelector('score-pad')!.shadowRoot!.querySelectorAll('.total td')]
        .map((cell) => cell.textContent.trim())
        .join() === totals,
    { polling: 20 },
    totals,
  );

test('two tabs stay in step through turns, an undo and a new game, and write no turn twice', async () => {
  const pad = await openPad(pig);
  await pad.write(2, 7);
  await pad.amount(3);
  const other = new Pad(await visit(pad.page.url(), { beside: pad.page }));
  await other.write(5);
  await totalsBecome(pad, '7,7');
  await pad.page.bringToFront();
  assert.match(await pad.speech(), /changed in another tab/);
  assert.deepEqual(await pad.texts('.keypad'), []);
  await pad.taps('OK', 'Undo', 'Undo');
  await totalsBecome(other, '2,0');
  await pad.taps('Games', 'Rematch');
  await totalsBecome(other, '0,0');
  assert.equal(Object.keys(await pad.stored()).length, 2);
});

test('the browser’s own full or blocked storage is said, and a reload finds what was saved', async () => {
  const pad = await openPad(pig);
  await pad.write(2);
  await pad.page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`${at}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await pad.write(3);
  assert.match(await pad.notices(), /storage is full/);
  await pad.reload();
  assert.deepEqual(await pad.totals(), ['2', '0']);

  await pad.page.evaluateOnNewDocument(
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`,
  );
  await pad.reload();
  await pad.write(4);
  assert.match(await pad.notices(), /does not let the game be saved/);
  assert.deepEqual([await pad.totals(), pad.page.errors], [['4', '0'], []]);
});
