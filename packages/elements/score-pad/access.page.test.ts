import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import type { KeyInput } from 'puppeteer-core';
import { axeFindings, distUrl } from '../../tooling/testing/pages.ts';
import { openPad, Pad } from './testing/pad.ts';

/** Presses each key, and checks after each that the focus is still in the pad. */
async function press(pad: Pad, keys: string) {
  for (const key of keys.split(' ')) {
    await pad.page.keyboard.press(key as KeyInput);
    assert.notEqual(await pad.focused(), '', `focus lost after ${key}`);
  }
}

async function tabTo(pad: Pad, name: RegExp, back = false) {
  if (back) await pad.page.keyboard.down('Shift');
  for (let stops = 0; !name.test(await pad.focused()); stops++) {
    assert.ok(stops < 15, `${name} is not within reach`);
    await pad.page.keyboard.press('Tab');
  }
  await pad.page.keyboard.up('Shift');
}

test('a game is set up, scored, corrected and won by keyboard alone', async () => {
  const pad = await openPad('game="pig"');
  assert.equal(await pad.focused(), '');
  await tabTo(pad, /Player 1/);
  await press(pad, 'A Tab B Enter 1 2 Enter 7 Enter');
  assert.equal(await pad.speech(), 'B banked 7. A’s turn.');
  await tabTo(pad, /^Scores/, true);
  await press(pad, 'ArrowUp ArrowLeft');
  assert.match(await pad.focused(), /^12 Total 12 Change: A, round 1$/);
  await press(pad, 'Enter 9 Escape');
  assert.deepEqual(await pad.totals(), ['12', '7']);
  await tabTo(pad, /^Tap in the dice/);
  await press(pad, 'Enter 4 r 6 1');
  assert.match(await pad.speech(), /^6 let go/);
  await press(pad, '1 b');
  assert.deepEqual(await pad.totals(), ['22', '7']);
  await tabTo(pad, /^Write the score/);
  await press(pad, 'Enter 9 9 Enter');
  assert.deepEqual(
    [await pad.speech(), await pad.focused()],
    ['B banked 99, for a total of 106. B won!', 'Rematch'],
  );
  await press(pad, 'Enter');
  assert.equal(await pad.focused(), 'Points');
});

test('a sheet is filled by keyboard alone', async () => {
  const pad = await openPad('game="yatzy" players="A, B"');
  await tabTo(pad, /^Scores/);
  await press(pad, 'ArrowDown ArrowDown Enter Tab Tab Enter');
  assert.deepEqual(
    [await pad.speech(), await pad.focused()],
    ['A scored 4 in Twos. B’s turn.', 'Fill Ones'],
  );
});

test('the rule card opens, and gives the focus back; keys do nothing from outside or in a name', async () => {
  const pad = await openPad('game="left-right-kitty" players="A, B, C"');
  await pad.page.keyboard.type('666');
  await tabTo(pad, /^Rules/);
  await press(pad, 'Enter');
  assert.equal(
    await new Pad(pad.page, 'score-pad >>> dice-rules').text('h2'),
    'Left, Right, Kitty',
  );
  await press(pad, '6 6 6 Escape');
  assert.equal(await pad.focused(), 'Rules');
  await tabTo(pad, /^Players/);
  await press(pad, 'Enter');
  await tabTo(pad, /^New player/);
  await press(pad, '6 6 6');
  assert.deepEqual(await pad.totals(), ['3', '3', '3']);
});

test('the same words twice are a new node for the live region', async () => {
  const pad = await openPad('game="farkle" players="A, B"');
  await pad.write(50);
  const first = await pad.page.$('score-pad >>> [role=status] p');
  await pad.write(50);
  assert.equal(await pad.speech(), await first!.evaluate((node) => node.textContent));
  assert.equal(await first!.evaluate((node) => node.isConnected), false);
});

test('axe finds nothing in any state, unthemed or in any theme, light or dark', async () => {
  const two = 'players="Ann, Bob"';
  const states: [string, (pad: Pad) => Promise<unknown>][] = [
    ['game="farkle"', (pad) => pad.tap('Games')],
    [
      `game="farkle" rules="buck up: on; insurance: on" ${two}`,
      async (pad) => {
        await pad.write(500, 'farkle', 50);
        await pad.change('Ann', 1);
        await pad.write('farkle', 50);
        await pad.tap('Chart');
      },
    ],
    [
      `game="farkle" ${two}`,
      (pad) => pad.taps('Tap in the dice instead', ...'152346', '1, die 1', 'Players'),
    ],
    [`game="pig" ${two}`, (pad) => pad.taps('+20', 'Write', 'Adjust')],
    [
      `game="pig" ${two}`,
      (pad) => pad.taps('1', '00', 'Write', 'Rematch', '1', '00', 'Write', 'Games'),
    ],
    [`game="yacht-sea" ${two}`, (pad) => pad.taps('Fill Ones', '3', 'Fill Twos')],
    [`game="yacht-sea" ${two}`, (pad) => pad.taps('Tap in the dice instead', ...'33456')],
    ['game="left-right-kitty" players="A, B, C"', (pad) => pad.roll(4, 6, 1, 2)],
    [`game="midnight-pot" ${two}`, (pad) => pad.write(9, 8, 7, 7)],
    ['for="pad1"', async () => {}],
  ];
  const pad = await openPad(
    `${states.map(([attributes], at) => `<score-pad id="pad${at}" save="${at}" ${attributes}></score-pad>`).join('')}`,
  );
  for (const [at, [, reach]] of states.entries()) await reach(new Pad(pad.page, `#pad${at}`));
  // axe takes a page with no background of its own to be white.
  await pad.page.evaluate(`scrollTo(0, 0); document.documentElement.style.background = 'Canvas'`);

  const themes = readdirSync(new URL('../themes', import.meta.url)).filter((name) =>
    name.endsWith('.css'),
  );
  assert.ok(themes.length >= 4);
  // A theme brings its own colours, so the light and dark pages take turns under them.
  for (const [at, theme] of ['', '', ...themes].entries()) {
    await pad.page.evaluate(
      `document.querySelector('link')?.remove(); document.documentElement.style.colorScheme = '${at % 2 ? 'dark' : 'light'}'`,
    );
    if (theme) await pad.page.addStyleTag({ url: await distUrl(`themes/${theme}`) });
    assert.deepEqual(await axeFindings(pad.page), [], theme);
  }
  await pad.tap('Rules');
  assert.deepEqual(await axeFindings(pad.page), []);
});
