import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { axeFindings, serve } from '../../tooling/testing/pages.ts';
import { atWorkshop, FARKLE, pasted, site } from '../testing/parent.ts';

const sample = (name: string) =>
  readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), 'utf8').trim();

/** The workshop, in a browser where this has happened first. */
async function after(script: string) {
  const html = readFileSync(join(site(), 'workshop/index.html'), 'utf8');
  const routes = { '/workshop/': html.replace('</head>', `<script>${script}</script></head>`) };
  return atWorkshop({}, `${await serve(routes, site())}/workshop/`);
}

test('a draft survives a reload at once, with its mistakes, theme and layout', async () => {
  const parent = await atWorkshop();
  const { page } = parent;
  await page.click('#tab-theme');
  await page.click('[value=night]');
  await page.click('#layout summary');
  await page.click('[name=card]');
  await parent.type('play to 5000');
  await page.reload();
  assert.equal(await parent.text(), `${FARKLE}play to 5000`);
  await parent.press('Change to');
  assert.match(await parent.value('#embed'), /<style>[^]*<dice-rules/);
});

test('a draft of format 1 opens', async () => {
  const parent = await after(
    `localStorage['housedice-draft:a'] = ${JSON.stringify(sample('draft-1'))}`,
  );
  assert.match(await parent.text(), /^game: Zoë’s 李 game/);
  assert.match(await parent.value('#embed'), /"\/files\/housedice.js"[^]*#ffee00[^]*Grandma/);
});

test('a share link opens beside the reader’s own draft, which is one press away', async () => {
  const sender = await atWorkshop();
  await sender.type('meld: 750');
  await sender.press('Copy a share link');
  await sender.says('#ways-news', /^Copied/);
  const link = await pasted(sender.page);

  const reader = await atWorkshop({}, sender.page.url());
  await reader.type('greedy: on');
  const tab = await atWorkshop({ beside: reader.page }, link);
  assert.equal(await tab.text(), `${FARKLE}meld: 750`);
  await tab.says('#notices', /from the link. Your draft “Our Farkle” is kept/);
  assert.deepEqual(await axeFindings(tab.page), []);
  await tab.type('0');
  await tab.page.reload();
  assert.equal(await tab.text(), `${FARKLE}meld: 7500`);

  await reader.page.bringToFront();
  await reader.page.reload();
  assert.equal(await reader.text(), `${FARKLE}greedy: on`);
  await reader.page.evaluate(`location.hash = ${JSON.stringify(sample('link-1'))}`);
  await reader.says('.cm-content', /Zoë/);
  await reader.press('Go back to it');
  assert.equal(await reader.text(), `${FARKLE}greedy: on`);
});

test('a damaged link, or one of a later format, is said to be so and changes nothing', async () => {
  const parent = await atWorkshop();
  await parent.type('greedy: on');
  const cut = await atWorkshop(
    { beside: parent.page },
    parent.page.url() + sample('link-1').slice(0, 80),
  );
  await cut.says('#notices', /link is damaged, or was cut short/);
  await cut.page.evaluate('location.hash = "#rules=2.a.b"');
  await cut.says('#notices', /newer workshop/);
  assert.equal(await cut.text(), `${FARKLE}greedy: on`);
});

test('two tabs on one draft stay in step', async () => {
  const first = await atWorkshop();
  await first.type('meld: 750\n');
  const second = await atWorkshop({ beside: first.page }, first.page.url());
  await second.type('greedy: on');
  await first.page.bringToFront();
  await first.says('.cm-content', /meld: 750greedy: on$/);
});

test('another game keeps the draft in the list, and a deleted draft can be brought back', async () => {
  const parent = await atWorkshop();
  await parent.type('greedy: on');
  await parent.says('#start optgroup', /^Our Farkle$/);
  const draft = await parent.value('#start select');
  await parent.page.select('#start select', 'pig');
  await parent.press('Undo');
  assert.match(await parent.text(), /based on: pig/);
  await parent.page.select('#start select', draft);
  await parent.press('Delete', '#start');
  assert.doesNotMatch(
    (await parent.page.evaluate('JSON.stringify(localStorage)')) as string,
    /greedy/,
  );
  await parent.press('Bring it back');
  await parent.page.reload();
  assert.equal(await parent.text(), `${FARKLE}greedy: on`);
});

for (const [trouble, script] of Object.entries({
  blocking: `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
  full: `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
}))
  test(`storage that is ${trouble} is said to be, and work goes on`, async () => {
    const parent = await after(script);
    await parent.says('#notices', new RegExp(`is ${trouble}.*not being saved`));
    await parent.type('greedy: on');
    await parent.says('#verdict', /Ready to play \(not saved\)/);
    await parent.page.select('#start select', 'pig');
    await parent.press('Go back to it');
    assert.equal(await parent.text(), `${FARKLE}greedy: on`);
    assert.deepEqual(parent.page.errors, []);
  });

test('drafts that cannot be read are kept, and can be downloaded', async () => {
  const [damaged, later] = ['{"format":1,"text":"meld: 7', '{"format":2}'];
  const parent = await after(
    `localStorage['housedice-draft:a'] = '${damaged}'; localStorage['housedice-draft:b'] = '${later}'`,
  );
  await parent.says('#notices', /is damaged/);
  await parent.says('#notices', /newer workshop/);
  await parent.type('greedy: on');
  assert.ok([damaged, later].includes((await parent.download('Download it')).text));
  assert.deepEqual(
    await parent.page.evaluate(`[...'ab'].map((id) => localStorage['housedice-draft:' + id])`),
    [damaged, later],
  );
});

test('a rule file is opened in any encoding, and a document is named for what it is', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'housedice-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const parent = await atWorkshop();
  const choose = async (name: string, content: Buffer | string) => {
    writeFileSync(join(folder, name), content);
    await (await parent.page.$('input#file'))!.uploadFile(join(folder, name));
  };
  await choose(
    'ours.txt',
    Buffer.from('\ufeffgame: Zoë\r\nbased on: pig\r\nplay to 50', 'utf16le'),
  );
  await parent.says('#notices', /Opened ours.txt/);
  await parent.press('Change to');
  await choose('ours.rtf', '{\\rtf1 dice: 6}');
  await parent.says('#notices', /ours.rtf was not opened.*RTF/);
  assert.equal(await parent.text(), 'game: Zoë\nbased on: pig\ntarget: 50');
});
