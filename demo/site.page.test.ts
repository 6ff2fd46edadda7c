import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { axeFindings, built, serve, visit } from '../packages/tooling/testing/pages.ts';
import { builtIn } from '../packages/games/index.ts';

const site = serve({}, join(built('scripts', 'themes', 'site'), 'site'));
const sideways = 'document.documentElement.scrollWidth > innerWidth';

const shown = (page, tag: string, text: string) =>
  page.waitForFunction(
    (tag, text) => document.querySelector(tag)?.shadowRoot?.textContent.includes(text),
    {},
    tag,
    text,
  );

async function fitsAndPassesAxe(page, tag: string) {
  await shown(page, tag, 'Farkle');
  assert.deepEqual([await axeFindings(page), page.errors], [[], []]);
  assert.equal(await page.evaluate(sideways), false);
}

test('the post fits a phone, and its example reaches 1,250 and then farkles', async () => {
  const page = await visit(`${await site}/`, { width: 360 });
  await fitsAndPassesAxe(page, 'dice-table');
  // These go on solving for as long as they are there.
  await page.$$eval('dice-table, dice-odds', (all) => all.forEach((one) => one.remove()));
  await page.click('dice-replay >>> [part~=primary]');
  for (let step = 1; step < 12; step++) await page.keyboard.press('ArrowRight');
  await shown(page, 'dice-replay', 'Now it is 1,250');
  await page.keyboard.press('ArrowRight');
  await shown(page, 'dice-replay', 'all 1,250 points are gone');
});

test('the gallery fits a dark phone, and seats every built-in game', async () => {
  const page = await visit(`${await site}/gallery/`, { width: 360, dark: true });
  await fitsAndPassesAxe(page, 'dice-table');
  for (const id of Object.keys(builtIn)) {
    await page.$eval(`#games a[href="#${id}"]`, (link) => link.click());
    await page.waitForFunction(
      (id) =>
        document
          .querySelector(`dice-table[game="${id}"]`)
          ?.shadowRoot?.querySelector('[part~=seat]'),
      {},
      id,
    );
  }
  assert.deepEqual(page.errors, []);
});

test('the pad fits a dark phone, and Back brings a gallery game back with its form’s options', async () => {
  const page = await visit(`${await site}/gallery/#pig`, { width: 360, dark: true });
  await page.locator('dice-table >>> [part~=primary]').click();
  await shown(page, 'dice-table', 'You rolled');
  await page.click('[name=practice]');
  await page.select('[name=theme]', 'felt');
  const agree = () =>
    page.waitForFunction(`document.querySelector('dice-table[game=pig]')?.hasAttribute('practice') === document.forms.options.practice.checked &&
      !!document.querySelector('link[href*=themes]') === !!document.forms.options.theme.value`);
  await page.click('#games a[href="#threes"]');
  await page.click('[name=practice]');
  await page.evaluate('history.back()');
  await agree();
  await shown(page, 'dice-table', 'You rolled');
  // A page with this listener is loaded anew on Back, and not just thawed.
  await page.evaluate(`addEventListener('unload', () => {})`);
  await page.goto(`${await site}/pad/`);
  await fitsAndPassesAxe(page, 'score-pad');
  await page.goBack();
  await shown(page, 'dice-table', 'You rolled');
  await agree();
});
