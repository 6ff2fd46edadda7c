import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPad, Pad } from './testing/pad.ts';

const beside = (attributes: string) =>
  `<score-pad for="table"></score-pad><dice-table id="table" seed="1" ${attributes}></dice-table>`;

const layouts = {
  farkle: ['1', '2', '3', 'Total'],
  midnight: ['1', '2', '3', 'Rounds won'],
  'midnight-pot': ['1', '2', '3', 'Rounds won', 'Tokens', 'Kitty'],
  'left-right-kitty': ['1', '2', '3', 'Tokens', 'Kitty'],
};

test('a follower is laid out as the rules require, and offers nothing to write with', async () => {
  const pad = await openPad(beside('game="yatzy" players="A, B, C"'));
  assert.deepEqual((await pad.texts('[scope=row]')).slice(5, 9), [
    'Sixes',
    'Upper',
    'Upper Bonus at 63',
    'Pair',
  ]);
  for (const [game, rows] of Object.entries(layouts)) {
    await pad.page.$eval('#table', (table, game) => table.setAttribute('game', game), game);
    assert.deepEqual(await pad.texts('[scope=row]'), rows);
    assert.deepEqual(await pad.texts('button'), ['Rules', 'Chart']);
  }
});

test('a follower shows a roll only once the dice have settled, and never saves', async () => {
  const pad = await openPad(beside('game="left-right-kitty" players="A, B, C" save="post"'), {
    motion: true,
  });
  await pad.page.evaluate(`seen = []; table.addEventListener('housedice-rendered', async () => {
    const pad = document.querySelector('score-pad');
    await new Promise((rendered) => setTimeout(rendered));
    seen.push([table.matches(':state(rolling)'), pad.shadowRoot.querySelectorAll('.mark').length, localStorage.length].join());
  })`);
  await new Pad(pad.page, '#table').tap(/^Roll/);
  await pad.page.waitForFunction(`seen.at(-1)?.startsWith('false')`);
  const seen = new Set((await pad.page.evaluate('seen')) as string[]);
  assert.deepEqual([...seen], ['true,0,1', 'false,1,1']);
  assert.match(Object.keys(await pad.stored()).join(), /^housedice:post:\w+:1$/);
});

test('a pad can follow another, and waits blank until there is a game', async () => {
  const pad = await openPad(
    '<score-pad id="a" game="pig"></score-pad><score-pad id="b" for="a"></score-pad>',
  );
  const follower = new Pad(pad.page, '#b');
  assert.deepEqual(await follower.names(), []);
  await pad.setUp('Ann', 'Bob');
  await pad.write(12, 100);
  assert.deepEqual(
    [await follower.totals(), await follower.is('over'), await follower.speech()],
    [['12', '100'], true, ''],
  );
});

test('a pad survives being moved, removed, and having its attributes changed', async () => {
  const pad = await openPad('game="pig" players="Ann, Bob"');
  const set = (name: string, value: string) =>
    pad.page.$eval('score-pad', (each, name, value) => each.setAttribute(name, value), name, value);
  await pad.write(12);
  await pad.amount(3);
  await pad.tap('Rules');
  await pad.page.evaluate(`(async () => {
    const pad = document.querySelector('score-pad');
    pad.remove();
    await new Promise(setTimeout);
    document.body.prepend(pad);
  })()`);
  await pad.tap('Write');
  assert.deepEqual(await pad.totals(), ['12', '3']);

  await set('game', 'threes');
  assert.deepEqual([await pad.text('h2'), await pad.totals()], ['Threes', ['0', '0']]);
  await set('game', 'no-such-game');
  await pad.texts('p');
  assert.ok(await pad.is('error'));
  await set('game', 'pig');
  assert.deepEqual(await pad.totals(), ['12', '3']);
  await set('save', 'elsewhere');
  assert.deepEqual(await pad.totals(), ['12', '3']);
  await set('players', 'Cy, Di');
  assert.deepEqual(await pad.names(), ['Cy', 'Di']);
  await set('players', 'Ed, ed');
  assert.match(await pad.text('.said'), /players="Ed, ed": Two players/);
  await pad.tap('Undo');
  assert.deepEqual(await pad.totals(), ['12', '3']);
  assert.deepEqual(pad.page.errors, []);
});
