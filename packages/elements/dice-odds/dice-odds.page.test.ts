import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { axeFindings, open, type Visit } from '../../tooling/testing/pages.ts';

const HEAD = '<style>body { background: Canvas }</style>';
const SHORT_FARKLE = 'game="plain-farkle" rules="target: 500; meld: off; last round: none"';
const SMALL_SHEET = 'rules="dice: 2; rolls: 2; box Pair: pair = 10; box Sum: sum of all dice"';

const openOdds = (body: string, options: Visit = {}) =>
  open(body, { scripts: ['housedice-full.js'], head: HEAD, ...options });

/** Waits for the part to read so, and gives its text. */
async function reads(page: Page, part: string, wanted: RegExp): Promise<string> {
  const found = await page.waitForFunction(
    (part, source) => {
      const element = document
        .querySelector('dice-odds')!
        .shadowRoot?.querySelector(`[part~=${part}]`);
      const text = element?.textContent!.replace(/\s+/g, ' ') ?? '';
      return new RegExp(source).test(text) && text;
    },
    { polling: 100 },
    part,
    wanted.source,
  );
  return (await found.jsonValue()) as string;
}

const rows = (page: Page, part: string) =>
  page.$$eval(`dice-odds >>> [part~=${part}] tbody tr`, (all) =>
    all.map((row) =>
      [...row.children].map((cell) => cell.textContent!.replace(/\s+/g, ' ').trim()),
    ),
  );

const overflows = (page: Page) =>
  page.$eval('dice-odds >>> .frame', (frame) => frame.scrollWidth > frame.clientWidth);

describe('<dice-odds>', () => {
  it('shows the risks, the lines and every roll of two dice, on a narrow dark page', async () => {
    const page = await openOdds(`<dice-odds ${SHORT_FARKLE}></dice-odds>`, {
      width: 304,
      dark: true,
    });
    await reads(page, 'summary', /446\.6 points in an average turn/);
    assert.deepEqual((await rows(page, 'risk')).slice(2, 5), [
      ['4 dice', '15.7% 204 of 1,296'],
      ['3 dice', '27.8% 60 of 216'],
      ['2 dice', '44.4% 16 of 36'],
    ]);
    await reads(page, 'trial', /20 of these 36 rolls score: 55\.6%/);
    assert.equal((await page.$$('dice-odds >>> .rolls .hit')).length, 20);

    await page.focus('dice-odds >>> [part~=lines] select');
    await page.keyboard.press('End');
    await reads(page, 'lines', /1 of 6/);
    assert.deepEqual((await rows(page, 'lines'))[0], ['1s', '16.7% 1 of 6']);

    await reads(page, 'edge', /Worked out exactly/);
    assert.equal(await overflows(page), false);
    assert.deepEqual([await axeFindings(page), page.errors], [[], []]);
  });

  it('gives the published figures of Pig, and a table for every chart', async () => {
    const page = await openOdds('<dice-odds game="pig"></dice-odds>');
    await reads(page, 'edge', /Yes: the first player wins 53\.1% .* Worked out exactly/);
    assert.deepEqual(await rows(page, 'bank'), [['1 die', '20']]);
    assert.deepEqual((await rows(page, 'spread'))[0], ['0', '62.5%']);
    const lengths = (await rows(page, 'length')).map(([, chance]) => parseFloat(chance!));
    assert.ok(Math.abs(lengths.reduce((all, chance) => all + chance) - 100) < 1);
    const tabled = await page.$$eval('dice-odds >>> [part=chart]', (charts) =>
      charts.map((chart) => !!chart.parentElement!.querySelector('details table')),
    );
    assert.deepEqual(tabled, [true, true, true]);
  });

  it('rolls a thousand times from the keyboard, and says how near that came', async () => {
    const page = await openOdds(`<dice-odds ${SMALL_SHEET}></dice-odds>`);
    await reads(page, 'trial', /11 of these 36 rolls count/);
    await page.focus('dice-odds >>> button');
    await page.keyboard.press('Enter');
    await reads(page, 'trial', /of 1,000 rolls counted/);
    await page.keyboard.press('Enter');
    const text = await reads(page, 'trial', /of 2,000 rolls counted, .* The odds say 30\.6%/);
    // Six standard deviations.
    assert.ok(Math.abs(+/(\d+) of 2,000 rolls counted/.exec(text)![1]! - 611) < 124);
    assert.equal((await rows(page, 'trial')).at(-1)![0], '2,000');

    assert.deepEqual(await rows(page, 'aims'), [['Pair', '16.7%', '30.6%']]);
    await reads(page, 'spread', /sheets filled by the best bot/);
    await reads(page, 'summary', /2 rounds in a game/);
    await reads(page, 'edge', /Hardly/);
    assert.deepEqual([await axeFindings(page), page.errors], [[], []]);
  });

  it('works out each seat of a token game, for the number of players chosen', async () => {
    const page = await openOdds('<dice-odds game="left-right-kitty"></dice-odds>');
    await reads(page, 'title', /Left/);
    await page.select('dice-odds >>> header select', '4');
    await reads(page, 'edge', /first player wins 24\.7% .* Worked out exactly/);
    assert.equal((await rows(page, 'edge')).length, 4);
  });

  it('follows a table, and starts over when its rules change', async () => {
    const page = await openOdds(
      '<dice-odds for="t"></dice-odds><dice-table id="t" game="midnight"></dice-table>',
    );
    await reads(page, 'summary', /18\.7 points in an average turn/);
    await page.$eval('#t', (table) => {
      table.setAttribute('game', 'pig');
      table.setAttribute('rules', 'game: <b>Ours</b>');
    });
    await reads(page, 'title', /The odds of <b>Ours<\/b>/);
    await reads(page, 'summary', /16\.7% chance of a pig out/);
  });

  it('stops solving when removed, and goes on when put back', async () => {
    const page = await openOdds('');
    const timersWhileAway = await page.evaluate(async () => {
      const { setTimeout: wait } = window;
      const pause = (ms: number) => new Promise((done) => wait(done, ms));
      const odds = Object.assign(document.createElement('dice-odds'), { game: 'pig' });
      let timers = 0;
      Object.assign(window, {
        setTimeout: (task: () => void, ms: number) => (timers++, wait(task, ms)),
      });
      document.body.append(odds);
      while (timers < 3) await pause(0);
      const solving = odds.matches(':state(solving)');
      odds.remove();
      timers = 0;
      await pause(300);
      const away = timers;
      document.body.append(odds);
      return solving && away;
    });
    assert.equal(timersWhileAway, 0);
    await reads(page, 'edge', /53\.1%/);
  });
});
