import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPad, Pad } from '../score-pad/testing/pad.ts';

/** The page's clock stands still but for `pause`, so that a slow machine taps as fast as a quick one. */
const head = `<script>now = 0; Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now })</script>`;

async function hasty(markup: string, selector = 'score-pad') {
  const { page } = await openPad(markup, { hasty: true, head });
  const pad = new Pad(page, selector);
  const pause = () => page.evaluate('now += 1000');
  const press = async (times: number, name: string | RegExp, within?: string) => {
    await pause();
    const at = await pad.find(name, within);
    for (let time = 0; time < times; time++) await page.mouse.click(...at);
  };
  return {
    pad,
    pause,
    once: (name: string | RegExp, within?: string) => press(1, name, within),
    twice: (name: string | RegExp, within?: string) => press(2, name, within),
  };
}

test('a double tap makes one farkle, and one player leave', async () => {
  const { pad, twice } = await hasty('game="farkle" players="Ann, Bob, Cy, Di"');
  await twice('Farkle!');
  assert.equal(await pad.status(), 'Bob’s turn');
  await twice('Farkle!');
  assert.equal(await pad.status(), 'Cy’s turn');
  await twice('Players');
  await twice('Leave: Ann');
  assert.deepEqual(await pad.texts('.away bdi'), ['Ann']);
  await twice('Rules');
  assert.equal((await pad.attributes('dialog', 'open'))[0], '');
});

test('digits and dice count every tap, but the last die does nothing more', async () => {
  const { pad, once, twice } = await hasty('game="farkle" players="Ann, Bob"');
  await twice('5', '.keypad button');
  await pad.taps('0', 'Write');
  assert.deepEqual(await pad.totals(), ['550', '0']);
  await once('Tap in the dice instead');
  await twice('1', '.sides button');
  await pad.roll(1, 2, 3);
  await twice('5', '.sides button');
  assert.deepEqual([await pad.totals(), await pad.status()], [['550', '0'], 'Bob’s turn']);
  await once('1, die 1');
  await pad.tap('1, die 2');
  assert.deepEqual((await pad.attributes('.die', 'aria-pressed')).slice(0, 3), [
    'false',
    'false',
    'true',
  ]);
});

for (const [name, key] of [
  ['Enter', 'Enter'],
  ['Space', ' '],
] as const)
  test(`${name} twice answers one question`, async () => {
    const { pad, pause, once } = await hasty('game="midnight-pot" players="Ann, Bob"');
    for (const label of ['9', 'Write', '9', 'Write']) await once(label);
    await pause();
    await pad.page.focus('score-pad >>> .split');
    await pad.page.keyboard.press(key);
    await pad.page.keyboard.press(key);
    assert.deepEqual(
      [await pad.status(), await pad.text('.said')],
      ['Ann’s turn', 'Ann and Bob won round 1. Ann and Bob each took 1 token from the kitty.'],
    );
  });

test('the last turn starts no rematch, by Enter twice or held down', async () => {
  const { pad, pause } = await hasty('game="pig" players="Ann, Bob"');
  await pad.type('Points', '100');
  await pad.page.keyboard.press('Enter');
  await pad.page.keyboard.down('Enter');
  await pause();
  await pad.page.keyboard.down('Enter');
  await pad.page.keyboard.up('Enter');
  assert.equal(await pad.status(), 'Ann won!');
  await pad.page.keyboard.press('Enter');
  assert.equal(await pad.status(), 'Ann’s turn');
});

test('a replay’s Next stays where it is, and counts every tap', async () => {
  const record = `players: A, B\nwrite 5\nnote: ${'A long caption. '.repeat(20)}\nwrite 6\nwrite 7\nwrite 8`;
  const { pad, once, twice } = await hasty(
    `<dice-replay game="pig">${record}</dice-replay>`,
    'dice-replay',
  );
  const [, before] = await pad.find('Next');
  await once('Next');
  // The caption may bring a scroll bar, which narrows the page and so its margins.
  assert.ok(Math.abs((await pad.find('Next'))[1] - before) < 1);
  await twice('Next');
  assert.match(await pad.text('.foot'), /Step 3 of 4/);
});

test('quick taps on the touching edges of two dice are two taps', async () => {
  const { pad, pause } = await hasty('game="farkle" players="Ann, Bob"');
  await pad.tap('Tap in the dice instead');
  await pause();
  await pad.roll(2, 3, 4, 6, 6, 1);
  await pause();
  const [[left, y], [right]] = [await pad.find('2, die 1'), await pad.find('3, die 2')];
  for (const side of [-12, 12]) await pad.page.mouse.click((left + right) / 2 + side, y);
  assert.deepEqual((await pad.attributes('.die', 'aria-pressed')).slice(0, 2), ['true', 'true']);
});
