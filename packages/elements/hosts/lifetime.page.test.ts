import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { open } from '../../tooling/testing/pages.ts';
import { linesOf, outcome, roll } from './testing/embeds.ts';

/** Keeps count of the timers that the page has running. */
const head = `<script>var timers = new Set(), pause = setTimeout.bind(window);
  for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (run, ...rest) => {
      const id = start((...given) => (set === 'setInterval' || timers.delete(set + id), run(...given)), ...rest);
      timers.add(set + id);
      return id;
    };
    window[clear] = (id) => (timers.delete(set + id), stop(id));
  }</script>`;

const BOTS = `<div id="post"><dice-table id="t" game="farkle" players="Al (bot), Bo (bot)" seed="1" coach></dice-table>
  <score-pad for="t"></score-pad><dice-odds for="t"></dice-odds></div><div id="aside"></div>`;

const steps = (page) => page.evaluate(() => table.match?.steps.length ?? 0);
// It polls from outside, so as to start no timer in the page.
async function moreThan(page, count: number) {
  for (let tries = 0; (await steps(page)) <= count; tries++) {
    assert.ok(tries < 600, 'The bots have stopped playing.');
    await setTimeout(50);
  }
}

async function botsAtPlay(script: string) {
  const page = await open(BOTS, { head, scripts: [script], motion: true });
  await page.evaluate(() => {
    Object.assign(window, {
      table: document.querySelector('dice-table'),
      box: document.querySelector('#post'),
    });
  });
  await moreThan(page, 0);
  return page;
}

for (const script of ['housedice.js', 'housedice-full.js']) {
  test(`${script}: removed in mid-game, nothing runs on; put back, the game goes on`, async () => {
    const page = await botsAtPlay(script);
    const [running, left, made] = await page.evaluate(async () => {
      const running = timers.size;
      box.remove();
      await new Promise((done) => pause(done, 100));
      return [running, timers.size, table.match.steps.length];
    });
    assert.ok(running > 0);
    assert.equal(left, 0);
    assert.equal(await steps(page), made);
    await page.evaluate(() => document.body.append(box));
    await moreThan(page, made);
    assert.deepEqual(page.errors, []);
  });
}

test('moved in mid-game, a table keeps its game and its follower', async () => {
  const page = await botsAtPlay('housedice.js');
  const match = await page.evaluateHandle(() => table.match);
  await page.evaluate(() => document.querySelector('#aside').append(table));
  await moreThan(page, await steps(page));
  assert.ok(
    await page.evaluate(
      (match) => document.querySelector('score-pad').leader.match === match,
      match,
    ),
  );
});

test('rules that go bad in mid-game stop the bots', async () => {
  const page = await botsAtPlay('housedice.js');
  const left = await page.evaluate(async () => {
    table.setAttribute('rules', 'wibble');
    await new Promise((done) => pause(done, 100));
    return timers.size;
  });
  assert.equal(left, 0);
  assert.deepEqual((await outcome(page, 'score-pad')).codes, ['leader-failed']);
});

test('attributes changed after load take effect', async () => {
  const page = await open(
    '<dice-table id="t" game="farkle" players="Ann, Bob"></dice-table><score-pad for="t"></score-pad>',
  );
  const set = (name: string, value: string) =>
    page.$eval('dice-table', (table, name, value) => table.setAttribute(name, value), name, value);
  await roll(page);
  await set('game', 'yatzy');
  assert.deepEqual((await outcome(page, 'score-pad')).lines, linesOf('based on: yatzy'));
  assert.equal((await roll(page)).length, 5);
  await set('players', 'Cy, cy');
  assert.deepEqual((await outcome(page)).codes, ['same-name']);
  assert.ok(await page.$('dice-table:state(error)'));
  await set('players', 'Cy, Di, Ed');
  assert.match((await outcome(page, 'score-pad')).text, /Cy.*Di.*Ed/);
  await set('seed', '7');
  const first = await roll(page);
  await set('seed', '8');
  await set('seed', '7');
  assert.deepEqual(await roll(page), first);
  assert.deepEqual(page.errors, []);
});
