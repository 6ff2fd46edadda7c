import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shows } from '../../tooling/testing/pages.ts';
import { outcome, press, roll } from './testing/embeds.ts';
import { withLoader } from './testing/with-loader.ts';

const GAP = '<div style="height: 4000px"></div>';
const TABLE = '<dice-table id="t" rules="based on: pig" players="Ann, Bob" seed="1"></dice-table>';

test('nothing is fetched until a game nears the screen, and then only what it wants', async () => {
  const { page, fetched, defined } = await withLoader(
    `${GAP}${TABLE}${GAP}<score-pad game="pig"></score-pad>`,
  );
  await page.waitForNetworkIdle({ idleTime: 200 });
  assert.deepEqual(fetched, ['housedice']);

  await page.$eval('#t', (table) => table.scrollIntoView());
  assert.equal((await roll(page)).length, 1);
  assert.deepEqual([await defined(), fetched.includes('coach')], [['dice-table'], false]);

  await press(page, '#t', /^Rules/);
  await shows(page, '#t >>> dice-rules >>> table');
  await page.$eval('#t', (table) => table.setAttribute('coach', ''));
  await shows(page, '#t >>> [part=coach] >>> .panel');
  assert.deepEqual([await defined(), page.errors], [['dice-table', 'dice-rules'], []]);
});

test('a follower brings its leader, however far off and however late', async () => {
  const { page } = await withLoader('<dice-rules for="t"></dice-rules>');
  assert.deepEqual((await outcome(page, 'dice-rules')).codes, ['no-such-id']);
  await page.evaluate((more) => document.body.insertAdjacentHTML('beforeend', more), GAP + TABLE);
  await shows(page, 'dice-rules >>> table');
});

test('the odds, a replay and a fenced block come too', async () => {
  const { page, defined } = await withLoader(
    `<pre><code class="language-dice">based on: pig</code></pre><dice-odds game="pig"></dice-odds>
    <dice-replay game="pig">players: Ann, Bob; roll 3</dice-replay>`,
    { attributes: 'data-fences' },
  );
  for (const shown of ['dice-table >>> form', 'dice-replay >>> .die', 'dice-odds >>> table'])
    await shows(page, shown);
  assert.deepEqual(await defined(), ['dice-table', 'dice-replay', 'dice-odds']);
});

test('a table whose coach cannot be fetched says so, and plays on', async () => {
  const { page } = await withLoader(TABLE.replace('seed', 'coach seed'), { refuses: /coach/ });
  await page.waitForFunction(() =>
    /coach/i.test(document.querySelector('#t').shadowRoot?.querySelector('.coach p')?.textContent),
  );
  assert.equal((await roll(page)).length, 1);
});

test('a language is fetched by itself, before any English is drawn; one that fails gives English', async () => {
  const watch = `<script>customElements.whenDefined('dice-table').then(() => {
    window.titles = new Set();
    new MutationObserver(() => titles.add(t.shadowRoot.querySelector('h2')?.textContent))
      .observe(t.shadowRoot, { subtree: true, childList: true, characterData: true });
  })</script>`;
  const { page, fetched } = await withLoader(`<div lang="de-AT">${TABLE}</div>${watch}`);
  await shows(page, '#t >>> [lang=de-AT] h2');
  assert.deepEqual(await page.evaluate('[...titles]'), ['Böse Eins']);
  assert.equal(fetched.filter((name) => name.length === 2).join(), 'de');

  const later = await withLoader(TABLE);
  await shows(later.page, '#t >>> [lang=en] h2');
  assert.ok(!later.fetched.includes('de'));
  await later.page.evaluate('t.lang = "de"');
  await shows(later.page, '#t >>> [lang=de] h2');

  const failing = await withLoader(`<div lang="de">${TABLE}</div>`, { refuses: /^de$/ });
  await shows(failing.page, '#t >>> [lang=en] h2');
  // Firefox counts the request that was cut off among the page's errors.
  assert.deepEqual(
    failing.page.errors.filter((error) => !error.includes('Request Blocked')),
    [],
  );
});
