import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Page } from 'puppeteer-core';
import { play, start } from '../../engine/index.ts';
import { parseRules } from '../../authoring/index.ts';
import { adviser, finish, quickMove } from '../../solver/index.ts';
import { playToTheEnd, sit, type Seat } from '../dice-table/testing/player.ts';
import { axeFindings, built, distUrl, open, serve, visit } from '../../tooling/testing/pages.ts';

const PLAY = 'housedice.js';
const FULL = 'housedice-full.js';
const SHEET = 'dice: 2; rolls: 2; box Sum: sum of all dice';
const STRICT = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

/** The coach's words, with the faces of each picture of dice. */
const COACH = `(() => {
  const root = document.querySelector('dice-table').shadowRoot?.querySelector('[part=coach] > *')?.shadowRoot;
  const read = (node) => node.hidden ? '' : node.role === 'img' ? '[' + node.ariaLabel + ']'
    : node.nodeType === 3 ? node.data : [...node.childNodes].map(read).join('') + (/^T[HD]$/.test(node.tagName) ? ' ' : '');
  return root ? read(root).replace(/\\s+/g, ' ') : '';
})()`;

const coachText = (page: Page) => page.evaluate(COACH) as Promise<string>;

/** Asks from outside, since a strict policy bars the page from evaluating a waiting function. */
async function until(read: () => Promise<string>, wanted: RegExp) {
  for (let tries = 0; tries < 600 && !wanted.test(await read()); tries++) await pause(100);
  assert.match(await read(), wanted);
}

/** Lets the page's timers run until the solver has nothing left to do. */
async function solved(table: Seat) {
  while ((await table.timers()).length) await table.tick();
}

describe('the coach', () => {
  it('gives the risk, the best move and the cost of the dice picked out', async () => {
    const rules = 'target: 500; meld: off; last round: none';
    const table = await sit(
      `<dice-table game="plain-farkle" rules="${rules}" players="Ann, Bob" coach></dice-table>`,
      {
        scripts: [FULL],
        width: 360,
      },
    );
    await solved(table);
    assert.match(await coachText(table.page), /3\.1% risk of a farkle with 6 dice/);

    await table.load(1, 1, 1, 5, 2, 3);
    await table.press('Roll');
    assert.doesNotMatch(
      await coachText(table.page),
      /Best/,
      'nothing is given away while dice tumble',
    );
    await table.tick();
    await table.tap(4);
    const text = await coachText(table.page);
    assert.match(text, /Best: keep \[1, 1, 1(, 5)?\], then bank/);
    assert.match(text, /7\.7% risk of a farkle with 5 dice/);
    const [, wins, cost] = /keep \[5\] your pick ([\d.]+)% ([\d.]+)%/.exec(text)!;
    assert.ok(+cost! > 10 && Math.abs(+wins! + +cost! - 100) < 0.11);
    assert.deepEqual(await axeFindings(table.page), []);
  });

  it('lists the decisions that cost most, once the game is over', async () => {
    const table = await sit(
      `<dice-table rules="${SHEET}" players="<b>Al</b>" coach></dice-table>`,
      { scripts: [FULL] },
    );
    await solved(table);
    await table.roll(6, 1);
    await table.tap(2);
    await table.roll(2);
    if (!(await table.is('over'))) await table.press('Sum');
    await solved(table);
    assert.match(
      await coachText(table.page),
      /Best moves: 0 of 1\..*<b>Al<\/b>, round 1 \[6, 1\].*Chose to keep \[1\]; better to keep \[6\]\. That cost 5\.0 points/,
    );
    assert.deepEqual(await axeFindings(table.page), []);
  });

  it('stops solving when the table is removed', async () => {
    const table = await sit(
      '<dice-table game="plain-farkle" players="Ann, Bob" coach></dice-table>',
      { scripts: [FULL] },
    );
    assert.match(await coachText(table.page), /Still working/);
    assert.equal((await table.timers()).length, 1);
    await table.page.$eval('dice-table', (element) => element.remove());
    assert.deepEqual(await table.timers(), []);
  });

  it('joins a game under way when the full script comes late', async () => {
    const page = await open(
      `<dice-table rules="${SHEET}" players="Ann" seed="1" coach></dice-table>`,
    );
    await page.locator('dice-table >>> .main').click();
    assert.equal(await coachText(page), '');
    await page.addScriptTag({ url: await distUrl(FULL) });
    await until(() => coachText(page), /Best: .* By your average final total/);
  });

  for (const scripts of [
    [PLAY, FULL],
    [FULL, PLAY],
  ]) {
    it(`solves a sheet under a strict policy, with ${scripts.join(' then ')}`, async () => {
      const html = `<!doctype html>${scripts.map((name) => `<script src="/${name}"></script>`).join('')}
        <dice-table id="t" rules="${SHEET}" players="Ann" seed="1" coach></dice-table><dice-odds for="t"></dice-odds>`;
      const headers = { 'content-type': 'text/html', 'content-security-policy': STRICT };
      const page = await visit(
        await serve(
          { '/': (_, response) => response.writeHead(200, headers).end(html) },
          built('scripts'),
        ),
      );
      await page.locator('dice-table >>> .main').click();
      await until(() => coachText(page), /Best: .* By your average final total/);
      // Each die is kept from 4 up, which makes it worth 4.25.
      await until(() => page.$eval('dice-odds >>> .tiles', (tiles) => tiles.textContent!), /8\.5/);
      const border = await page.$eval(
        'dice-table >>> .panel',
        (panel) => getComputedStyle(panel).borderTopWidth,
      );
      // Firefox logs the refusal of WebAssembly, which the solver then does without.
      const errors = page.errors.filter((error) => !error.includes('blocked WebAssembly'));
      assert.deepEqual([border, errors], ['1px', []]);
    });

    it(`makes the bots play best, with ${scripts.join(' then ')}`, async () => {
      const text = 'based on: pig; target: 40';
      const rules = parseRules(text).rules!;
      const names = ['Ann', 'Bob'];
      const table = await sit(
        `<dice-table rules="${text}" players="Ann, Bob (bot)" seed="8"></dice-table>`,
        { scripts },
      );
      // Solving starts with the first move, and is let finish before the bot's turn.
      await table.press('Roll');
      await solved(table);
      await playToTheEnd(table, rules, names, ['Bob']);

      const best = adviser(rules, 2);
      finish(best.improve());
      let state = start(rules, names);
      let unlikeQuick = 0;
      for (const { type, player, move } of await table.heard()) {
        if (type !== 'dice-move') continue;
        const made = move.type === 'roll' ? 'roll' : move;
        if (player === 'Bob') {
          assert.deepEqual(made, best.move(state));
          unlikeQuick += +!isDeepStrictEqual(made, quickMove(state));
        }
        const result = play(state, move);
        assert.ok(result.ok);
        state = result.state;
      }
      assert.ok(unlikeQuick, 'this seed cannot tell the best bot from the quick one');
    });
  }
});
