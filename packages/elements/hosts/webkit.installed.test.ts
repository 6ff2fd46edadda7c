import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { rulesOf } from '../../engine/testing/games.ts';
import { Referee, seatsIn } from '../../referee/index.ts';
import { loaderSite } from '../../tooling/testing/loader.ts';
import { built, distUrl, post, serve, UNHURRIED } from '../../tooling/testing/pages.ts';
import { startWebKit, type WebKit } from '../../tooling/testing/webkit.ts';
import { FAMILIES } from '../dice-table/testing/families.ts';
import { playToTheEnd, seat, WATCHER } from '../dice-table/testing/player.ts';
import { examples } from './testing/manual.ts';

let page: WebKit;
before(async () => (page = await startWebKit()));
after(() => page?.close());

const LISTENER = `var faults = [], __name = (named) => named;
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'dice-error'])
    addEventListener(type, (event) => faults.push(type + ' ' + (event.message ?? event.reason ?? event.violatedDirective)));`;

const EVERYTHING = `<dice-table id="t" game="farkle" players="Ann, Bob" seed="1"></dice-table>
  <score-pad for="t"></score-pad><dice-rules for="t"></dice-rules><dice-odds game="pig"></dice-odds>
  <score-pad src="/ours.txt"></score-pad><dice-roll game="pig" editable>3</dice-roll>
  <dice-replay game="pig">players: Ann, Bob; roll 3; keep 3; bank</dice-replay>`;

const everyElement = (test: string) =>
  page.waitForFunction(`[...document.querySelectorAll('dice-table,score-pad,dice-rules,dice-replay,dice-roll,dice-odds')]
    .every((one) => one.rulebook && ${test})`);

async function sit(body: string) {
  const head = `<script>${LISTENER}${UNHURRIED}</script>${WATCHER}`;
  await page.goto(await serve({ '/': await post(body, { head }) }));
  const table = seat(page);
  await everyElement('true');
  await table.tick();
  return table;
}

test('every element loads under a strict policy, from both scripts, and the odds are solved', async () => {
  const policy = examples('embedding.md', 'text')[0]
    .code.replace(/^.*?: /, '')
    .trim();
  const scripts = ['listener.js', 'housedice.js', 'housedice-full.js'].map(
    (name) => `<script src="/${name}"></script>`,
  );
  const routes = {
    '/': (_, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy })
        .end(`<!doctype html>${scripts.join('')}${EVERYTHING}`),
    '/listener.js': LISTENER,
    '/ours.txt': 'based on: yatzy',
  };
  await page.goto(await serve(routes, built('scripts')));
  await everyElement(
    `getComputedStyle(one.shadowRoot.querySelector('.frame')).borderTopWidth === '1px'`,
  );
  await page.waitForFunction(
    `/\\d%/.test(document.querySelector('dice-odds').shadowRoot.textContent)`,
  );
  // The odds ask once for a worker, which this policy refuses. They may not have asked yet.
  assert.match(
    await page.evaluate('faults.join()'),
    /^(securitypolicyviolation require-trusted-types-for)?$/,
  );
});

test('a deferred script from another origin plays a fenced block', async () => {
  const head = `<script defer data-fences src="${await distUrl()}"></script>`;
  const body = '<pre><code class="language-dice">based on: hog</code></pre>';
  await page.goto(await serve({ '/': await post(body, { head, scripts: [] }) }));
  assert.equal(
    await page.waitForFunction(`document.querySelector('dice-table')?.rulebook?.name`),
    'Hog',
  );
});

test('the loader brings every element, and a table’s extras as they are wanted', async () => {
  const { tag } = await loaderSite(built('auto'));
  const head = `<script>${LISTENER}${UNHURRIED}</script>${WATCHER}${tag}`;
  const [rules, seats] = Object.entries(FAMILIES)[1];
  const body = `<dice-table rules="${rules}" players="${seats}" seed="7"></dice-table>`;
  await page.goto(await serve({ '/': await post(body, { head, scripts: [] }) }));
  await everyElement('true');
  const table = seat(page);
  const { players, bots } = seatsIn(seats);
  await playToTheEnd(table, new Referee(rulesOf(rules), players, [], bots));
  await table.press('More');
  await page.waitForFunction(
    `!!document.querySelector('dice-table').shadowRoot.querySelector('.menu')`,
  );
  assert.match(await table.text('log'), /Ann rolled .* (won|win)!$/);

  await page.evaluate(
    `void (document.body.innerHTML = ${JSON.stringify(EVERYTHING.replace('src="/ours.txt"', 'game="yatzy"'))})`,
  );
  await page.evaluate(`dispatchEvent(new Event('beforeprint'))`);
  await everyElement('true');
  assert.deepEqual(await page.evaluate('faults'), []);
});

for (const [rules, seats] of Object.entries(FAMILIES))
  test(`${rules}: it is played to its end`, async () => {
    const table = await sit(
      `<dice-table rules="${rules}" players="${seats}" seed="7"></dice-table>`,
    );
    const { players, bots } = seatsIn(seats);
    const twin = new Referee(rulesOf(rules), players, [], bots);
    await playToTheEnd(table, twin);
    assert.match(
      await table.text('result'),
      new RegExp(`^${twin.position.view.winners[0]}.* (won|win)!`),
    );
    assert.deepEqual(await page.evaluate('faults'), []);
  });

test('a link button is underlined, and its dialog closes on a tap outside', async () => {
  const table = await sit('<dice-table game="pig" players="Ann, Bob"></dice-table>');
  const line = await table.within(
    (root) => getComputedStyle(root.querySelector('.quiet')).textDecorationLine,
  );
  assert.equal(line, 'underline');
  const isOpen = () => table.within((root) => root.querySelector('dialog').open);
  await table.press('Rules');
  await table.click('dialog');
  assert.equal(await isOpen(), true);
  await page.mouse.click(3, 3);
  assert.equal(await isOpen(), false);
});
