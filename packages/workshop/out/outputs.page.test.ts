import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { atWorkshop, blankPageWith, FARKLE, pasted, says, site } from '../testing/parent.ts';

const style = (page: Page, selector: string, property: string) =>
  page.$$eval(
    selector,
    (all, name) => all.map((one) => getComputedStyle(one).getPropertyValue(name)),
    property,
  );

const pickColour = (page: Page, property: string, colour: string) =>
  page.$eval(
    `[name="${property}"]`,
    (picker, value) => Object.assign(picker, { value }).dispatchEvent(new Event('input')),
    colour,
  );

test('hostile and foreign text stays text in the post', async () => {
  const note = 'Zoë 李 </pre><img src=x onerror="window.hit=1"> &amp; [a] {{b}}';
  const parent = await atWorkshop();
  await parent.type(`note: ${note}`);
  await parent.page.click('#layout summary');
  await parent.page.click('[name=card]');
  await parent.page.type('[name=players]', '<b>Al</b>, Zoë (bot)');
  await parent.press('Copy the embed code');
  const post = await blankPageWith(await parent.value('#embed'), parent.page);
  assert.ok((await says(post, 'dice-rules >>> [part=frame]', /Zoë/)).includes(note));
  await says(post, 'dice-table >>> [part=seats]', /<b>Al<\/b>.*Zoë/);
  assert.equal(await post.$('img, b'), null);
});

test('three posts on one page keep their own ids, rules and themes', async () => {
  const parent = await atWorkshop();
  const { page } = parent;
  const copy = async () => {
    await parent.press('Copy the embed code');
    return parent.value('#embed');
  };
  await page.click('#tab-theme');
  await page.click('[value=felt]');
  assert.equal(await parent.value('[name="--dice-face"]'), '#ffffff');
  await pickColour(page, '--dice-face', '#102030');
  assert.deepEqual(await style(page, '#sample', '--dice-face'), ['#102030']);
  const themed = [await copy(), await copy()];
  await page.select('#start select', 'pig');
  const post = await blankPageWith([...themed, await copy()].join('\n'), page);

  const ids = await post.$$eval('[id]', (all) => all.map(({ id }) => id));
  assert.equal(new Set(ids).size, 9);
  await says(post, 'div:nth-of-type(2) dice-table >>> [part=title]', /Farkle/);
  await says(post, 'div:nth-of-type(3) dice-table >>> [part=title]', /Pig/);
  assert.deepEqual(await style(post, 'dice-table', '--dice-face'), ['#102030', '#102030', '']);
  const [felt, , plain] = await style(post, 'score-pad', '--dice-background');
  assert.ok(felt && !plain);
});

test('the theme tab warns of poor contrast, and its CSS themes a site', async () => {
  const parent = await atWorkshop();
  const { page } = parent;
  await page.click('#tab-theme');
  await page.focus('[name="--dice-size"]');
  await page.keyboard.press('ArrowRight');
  await pickColour(page, '--dice-pip', '#eeeeee');
  await parent.says('#theme', /“Pips” is hard to see on “Dice”/);
  await page.click('[aria-label="Reset Pips"]');
  await parent.press('Copy the CSS');
  await parent.says('#copy-css + *', /Copied/);
  const post = await blankPageWith(`<style>${await pasted(page)}</style><score-pad>`, page);
  assert.deepEqual(await style(post, 'score-pad', '--dice-size'), ['3.6em']);
  assert.deepEqual(await style(post, 'score-pad', '--dice-pip'), ['']);
});

test('a post that would not work is not copied, and the reason is given', async () => {
  const parent = await atWorkshop();
  await parent.page.click('#layout summary');
  await parent.page.type('[name=players]', 'Ann, ann (bot)');
  await parent.press('Copy the embed code');
  await parent.says('#embed-news', /Nothing was copied. Check the players/);
  await parent.type('wibble\n');
  await parent.press('Copy the embed code');
  await parent.says('#embed-news', /Nothing was copied. Mend the rules/);
  assert.doesNotMatch(await parent.value('#embed'), /</);
});

test('where the browser will not copy, the code is selected and that is said', async () => {
  const parent = await atWorkshop();
  await parent.page.evaluate(
    'delete Navigator.prototype.clipboard; document.execCommand = () => false; 0',
  );
  await parent.press('Copy the embed code');
  await parent.says('#embed-news', /would not copy/);
  const selected = await parent.page.$eval('textarea#embed:focus', (box) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  );
  assert.match(selected, /^<div[^]*<\/div>$/);
});

test('from file://, the rule file, either script and a page that plays are downloaded', async () => {
  const parent = await atWorkshop({}, pathToFileURL(join(site(), 'workshop/index.html')).href);
  const script = (name: string) => ({ name, text: readFileSync(join(site(), name), 'utf8') });
  await parent.type('target: 3000');
  assert.deepEqual(await parent.download('Download the rule file'), {
    name: 'our-farkle.dice',
    text: `${FARKLE}target: 3000\n`,
  });
  assert.deepEqual(await parent.download('Download the script'), script('housedice.js'));
  await parent.page.click('#tab-theme');
  await pickColour(parent.page, '--dice-face', '#102030');
  await parent.page.click('#layout summary');
  await parent.page.type('[name=players]', 'Ann, Bob');
  const file = await parent.download('Download a page');
  await parent.page.click('[name=odds]');
  assert.deepEqual(await parent.download('Download the script'), script('housedice-full.js'));

  assert.equal(file.name, 'our-farkle.html');
  const page = await blankPageWith(file.text, parent.page);
  await says(page, 'dice-table >>> [part=mat]', /Ann.*3,000/);
  assert.deepEqual(await style(page, 'dice-table', '--dice-face'), ['#102030']);
  assert.equal(await page.evaluate('performance.getEntriesByType("resource").length'), 0);
});

test('a look made in dark mode can be read in a blank page, and the mat is checked too', async () => {
  const parent = await atWorkshop({ dark: true });
  const { page } = parent;
  await page.click('#tab-theme');
  await pickColour(page, '--dice-surface', '#123f2a');
  assert.equal(await page.$('#theme .notice'), null);
  const post = await blankPageWith(await parent.value('#embed'), page);
  await says(post, 'dice-table >>> [part=title]', /Farkle/);
  assert.deepEqual(await style(post, 'dice-table', 'color'), ['rgb(255, 255, 255)']);
  assert.deepEqual(await style(post, 'dice-table', '--dice-background'), ['#1b1a18']);
  await page.bringToFront();
  await pickColour(page, 'color', '#ffffff');
  await pickColour(page, '--dice-surface', '#dddddd');
  await parent.says('#theme', /“Text” is hard to see on “Playing mat”.*seat/);
});

test('a downloaded page shows what is ticked', async () => {
  const parent = await atWorkshop();
  await parent.page.click('#layout summary');
  for (const name of ['table', 'card']) await parent.page.click(`[name=${name}]`);
  const page = await blankPageWith((await parent.download('Download a page')).text, parent.page);
  await says(page, 'score-pad >>> [part=setup]', /Who is playing/);
  await says(page, 'dice-rules >>> [part=title]', /Our Farkle/);
  assert.equal(await page.$('dice-table'), null);
});
