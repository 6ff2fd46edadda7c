// What the loader's table fetches only when it is wanted, on networks that are slow or down.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { rulesOf } from '../../engine/testing/games.ts';
import { Referee, seatsIn } from '../../referee/index.ts';
import {
  axeFindings,
  browserName,
  built,
  serve,
  shows,
  visit,
} from '../../tooling/testing/pages.ts';
import { FAMILIES } from '../dice-table/testing/families.ts';
import { playToTheEnd, seat, WATCHER } from '../dice-table/testing/player.ts';
import { outcome, outcomes, roll } from './testing/embeds.ts';
import { examples } from './testing/manual.ts';
import { withLoader } from './testing/with-loader.ts';

const SUMS = 'rules="dice: 2; keep: nothing; score: sum of all dice; rounds: 9"';
const sums = (attributes = 'players="Ann, Bob"') =>
  `<dice-table ${SUMS} ${attributes}></dice-table>`;

const EVERYTHING = /./;
const NOT_FETCHED = /could not be loaded/;
/** Firefox remembers that a module has failed until the page is loaded again. */
const retries = browserName !== 'firefox';

async function until(holds: () => unknown) {
  for (let tries = 0; tries < 600 && !(await holds()); tries++) await pause(50);
  assert.ok(await holds(), `${holds}`);
}

async function sit(body: string, manner: Parameters<typeof withLoader>[1] = {}) {
  const loaded = await withLoader(body, { head: WATCHER, ...manner });
  await shows(loaded.page, 'dice-table >>> .frame :is(.table, .notice)');
  const table = seat(loaded.page);
  const moves = async () => (await table.heard()).filter(({ move }) => move).length;
  const has = (selector: string) => shows(loaded.page, `dice-table >>> ${selector}`);
  return { ...loaded, table, moves, has };
}

test('a game of each family is played to its end with the network down once it is drawn', async () => {
  for (const [rules, seats] of Object.entries(FAMILIES)) {
    const { page, site, table } = await sit(
      `<dice-table rules="${rules}" players="${seats}" seed="7"></dice-table>`,
    );
    await page.waitForNetworkIdle({ idleTime: 100 });
    site.refuses = EVERYTHING;
    const { players, bots } = seatsIn(seats);
    await playToTheEnd(table, new Referee(rulesOf(rules), players, [], bots));
    assert.match(await table.text('result'), / (won|win)!/);
    assert.deepEqual([await table.text('notice'), page.errors], ['', []]);
  }
});

test('the fallback stays until the game can be drawn whole, and a script can then use it', async () => {
  const watch = `<script>customElements.whenDefined('dice-table').then(async () => {
    await Promise.resolve();
    window.atFirst = [t.players, !!t.shadowRoot.querySelector('.sheet .box'), t.matches(':state(loading)')];
  })</script>`;
  const { page, fetched, defined, release } = await withLoader(
    `<dice-table id="t" game="yatzy" players="Ann" practice><p slot="fallback">Yatzy</p></dice-table>${watch}`,
    { holds: /^sheet/ },
  );
  await until(() => fetched.includes('sheet'));
  assert.deepEqual(await defined(), []);
  release();
  await shows(page, '#t >>> .sheet');
  assert.deepEqual(await page.evaluate('atFirst'), ['Ann', true, false]);
});

test('the built-in games are asked for along with the table, where it names one', async () => {
  const { fetched, release } = await withLoader('<dice-table game="pig"></dice-table>', {
    holds: /^table$/,
  });
  await until(() => fetched.includes('games'));
  release();
});

test('a table that a script adds is complete when it says so', async () => {
  const { page } = await sit(sums());
  const added = await page.evaluate(async () => {
    const table = Object.assign(document.createElement('dice-table'), { game: 'maxi-yatzy' });
    document.body.append(Object.assign(table, { players: ['Ann'], save: 'ours' }));
    await table.updateComplete;
    return getComputedStyle(table.shadowRoot.querySelector('.sheet .box')).display;
  });
  assert.deepEqual([added, page.errors], ['grid', []]);
});

test('a game goes on while a script’s changes wait for what they need', async () => {
  const { page, site } = await sit(sums(), { head: '' });
  const release = site.hold(EVERYTHING);
  await page.$eval('dice-table', (table) => (table.save = 'ours'));
  assert.equal((await roll(page)).length, 2);
  assert.equal(await page.evaluate('localStorage.length'), 0);
  release();
  await until(() => page.evaluate('localStorage.length'));
  assert.match(await page.evaluate('Object.values(localStorage)[0]'), /roll \d \d/);
});

test('a bot thinks until it has come, and people play meanwhile', async () => {
  const { page, table, release, moves } = await sit(sums('players="Ann, Bob (bot)"'), {
    holds: /^bots/,
  });
  await page.click('dice-table >>> [part~=roll]');
  await table.tick(5);
  const before = await moves();
  assert.ok(before && (await table.heard()).every(({ move, player }) => !move || player === 'Ann'));
  release();
  await until(async () => (await table.tick(), (await moves()) > before));
  assert.deepEqual(page.errors, []);
});

test('a dialog opens whole; if it is slow it says so, and closing it calls it off', async () => {
  const { page, site, table, has } = await sit(sums());
  const isOpen = () => table.within((root) => root.querySelector('dialog').open);
  let release = site.hold(EVERYTHING);
  await table.press('More');
  assert.equal(await isOpen(), false);
  await table.tick();
  assert.match(await table.text('dialog'), /Loading/);
  release();
  await has('.menu');
  assert.equal(await table.focused(), 'Close');
  await page.keyboard.press('Escape');
  await until(async () => (await table.focused()) === 'More');

  release = site.hold(EVERYTHING);
  await table.press('New game');
  await table.tick();
  await table.press('Close');
  release();
  await page.waitForNetworkIdle({ idleTime: 200 });
  assert.equal(await isOpen(), false);
  await table.press('New game');
  assert.deepEqual([await table.texts('dialog legend'), page.errors], [['Who is playing?'], []]);
});

test('a dialog that cannot be fetched says so, loses no game, and can be tried again', async () => {
  const { page, site, table, has, moves } = await sit(sums());
  site.refuses = EVERYTHING;
  for (const name of ['Rules', 'New game', 'More']) {
    await table.press(name);
    await has('dialog [role=alert]');
    assert.match(await table.text('dialog'), NOT_FETCHED);
    await table.press('Close');
  }
  await table.roll(3, 4);
  assert.ok(await moves());
  await table.press('More');
  await has('dialog [role=alert]');
  if (!retries) return;
  site.refuses = undefined;
  await table.press('Try again');
  await has('.menu');
  assert.match(await table.text('log'), /Ann rolled 3, 4/);
  assert.deepEqual([await table.focused(), page.errors], ['Close', []]);
});

test('a game that cannot be fetched shows its fallback, and can be tried again', async () => {
  const { page, site, table, has } = await sit(
    '<dice-table game="pig" players="Ann, Bob"><p slot="fallback">The rules</p></dice-table>',
    { refuses: /^lines/ },
  );
  assert.deepEqual((await outcome(page)).codes, ['not-fetched']);
  assert.match(await table.text('notice'), NOT_FETCHED);
  assert.ok(await page.$eval('[slot]', (fallback) => fallback.checkVisibility()));
  assert.deepEqual(await axeFindings(page), []);
  if (!retries) return;
  site.refuses = undefined;
  await table.press('Try again');
  await has('.seats');
  assert.deepEqual([await table.text('notice'), await table.focused()], ['', 'Roll 1 die']);
});

test('bots that cannot be fetched come when the network does', async () => {
  const { page, site, table, has, moves } = await sit(sums('players="Bob (bot), Ann"'), {
    refuses: /^bots/,
  });
  await has('.notice');
  await table.press('Skip ahead');
  await table.tick(3);
  assert.equal(await moves(), 0);
  if (!retries) return;
  site.refuses = undefined;
  await page.evaluate(`dispatchEvent(new Event('online'))`);
  await until(async () => (await table.tick(), moves()));
  assert.equal(await table.text('notice'), '');
});

test('a game in a link opens, however far off its table is', async () => {
  const gap = '<div style="height: 4000px"></div>';
  const { page } = await withLoader(gap + sums());
  await page.$eval('dice-table', (table) => table.scrollIntoView());
  await shows(page, 'dice-table >>> .seats');
  const ann = seat(page);
  await roll(page);
  await ann.press('More');
  await shows(page, 'dice-table >>> .menu');
  await ann.press('Send this game');
  await shows(page, 'dice-table >>> textarea');
  const theirs = await visit(await ann.within((root) => root.querySelector('textarea').value));
  await theirs.waitForFunction(`document.querySelector('dice-table').match?.steps.length`);
  assert.equal(await seat(theirs).text('seats'), await ann.text('seats'));
});

test('every element, and every extra, comes under a strict policy with Trusted Types', async () => {
  const policy = examples('embedding.md', 'text')[0]
    .code.replace(/^.*?: /, '')
    .trim();
  const routes = {
    '/': (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html', 'content-security-policy': policy })
        .end(`<!doctype html><script src="/watch.js"></script><script type="module" src="/auto/housedice.js"></script>
          <dice-roll game="pig">1</dice-roll>
          <dice-table id="t" game="yatzy" players="Ann, Bob (bot)" practice daily></dice-table>
          <dice-replay game="yatzy">players: Ann; roll 1 2 3 4 5</dice-replay><score-pad for="t"></score-pad>`),
    '/watch.js': `var violations = [];
      addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));`,
  };
  const page = await visit(await serve(routes, built('auto')), { height: 2000 });
  const all = await outcomes(page, 'dice-table,score-pad,dice-replay,dice-roll');
  assert.ok(all.every(({ lines }) => lines));
  const table = seat(page);
  for (const [name, shown] of Object.entries({
    More: '.menu',
    'New game': 'form',
    Rules: 'dice-rules >>> table',
  })) {
    await table.press(name);
    await shows(page, `#t >>> dialog ${shown}`);
    await table.press('Close');
  }
  assert.deepEqual([await page.evaluate('violations'), page.errors], [[], []]);
});
