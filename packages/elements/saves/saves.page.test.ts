import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPad, Pad } from '../score-pad/testing/pad.ts';
import { post, serve, visit } from '../../tooling/testing/pages.ts';

const pig = 'game="pig" players="Ann, Bob"';

/** A pad with two turns on it, and the key and text of its save. */
async function begun(attributes = pig) {
  const pad = await openPad(attributes);
  await pad.write(12, 7);
  const [key, text] = Object.entries(await pad.stored())[0]!;
  return { pad, key, text };
}

const totalsBecome = (pad: Pad, totals: string) =>
  pad.page.waitForFunction(
    (selector, totals) =>
      [...document.querySelector(selector)!.shadowRoot!.querySelectorAll('.total td')]
        .map((cell) => cell.textContent.trim())
        .join() === totals,
    { polling: 20 },
    pad.selector,
    totals,
  );

test('nothing is stored until a move is made, nor ever with save="off"', async () => {
  const pad = await openPad(pig);
  assert.deepEqual([await pad.status(), await pad.stored()], ['Ann’s turn', {}]);
  const off = await openPad(`${pig} save="off"`);
  await off.write(100);
  await off.tap('Rematch');
  await off.write(100);
  assert.deepEqual([await off.stored(), await off.notices()], [{}, '']);
  assert.match(await off.text('[part=status]'), /Games won: Ann 2 and Bob 0/);
});

test('a reload in the middle of a turn shows the same dice', async () => {
  const pad = await openPad('game="farkle" players="Ann, Bob"');
  await pad.tap('Tap in the dice instead');
  await pad.roll(1, 2, 3, 3, 4, 6);
  await pad.tap('Roll 5 dice');
  await pad.roll(5, 5, 2, 6, 3);
  await pad.reload();
  const faces = (await pad.attributes('.die', 'aria-label')).map((label) => label![0]);
  assert.deepEqual(faces, [...'155263']);
});

test('two tabs stay in step, through turns, an undo and a new game', async () => {
  const { pad } = await begun();
  const other = new Pad(await visit(pad.page.url(), { beside: pad.page }));
  await other.write(5);
  await totalsBecome(pad, '17,7');
  await pad.page.bringToFront();
  await pad.taps('Undo', 'Undo');
  await totalsBecome(other, '12,0');
  await pad.taps('Games', 'Rematch');
  await totalsBecome(other, '0,0');
  assert.equal(Object.keys(await pad.stored()).length, 2);
});

test('a tab that missed a change overwrites nothing', async () => {
  const { pad, key, text } = await begun();
  const theirs = text.replace('totals: 12, 7', 'Ann: write 30\ntotals: 42, 7');
  await pad.page.evaluate((key, text) => localStorage.setItem(key, text), key, theirs);
  await pad.write(1);
  const [first, second] = Object.values(await pad.stored());
  assert.equal(first, theirs);
  assert.match(second!, /totals: 13, 7/);
  assert.match(await pad.notices(), /Two tabs changed this game at once.*Ann 42 and Bob 7/);
  await pad.tap('Go on with that one');
  assert.deepEqual([await pad.totals(), await pad.notices()], [['42', '7'], '']);
});

test('a move is kept though another tab, not having heard of it, writes over it', async () => {
  const { pad, key, text } = await begun();
  const other = await visit(pad.page.url(), { beside: pad.page });
  await other.$eval('score-pad', (each) => each.remove());
  await pad.page.bringToFront();
  await pad.write(5);
  const theirs = text
    .replace('totals: 12, 7', 'Ann: write 30\ntotals: 42, 7')
    .replace('revision: 2', 'revision: 3');
  await other.evaluate((key, text) => localStorage.setItem(key, text), key, theirs);
  await pad.until('[part=notice]');
  assert.deepEqual(
    Object.values(await pad.stored()).map((save) => /totals: (.*)/.exec(save)![1]),
    ['42, 7', '17, 7'],
  );
});

test('a correction goes on while another tab writes, and a turn that it has taken is not written twice', async () => {
  const { pad } = await begun();
  const other = new Pad(await visit(pad.page.url(), { beside: pad.page }));
  const otherWrites = async (points: number, totals: string) => {
    await other.page.bringToFront();
    await other.write(points);
    await totalsBecome(pad, totals);
    await pad.page.bringToFront();
  };
  await pad.page.bringToFront();
  await pad.change('Ann', 1);
  await pad.amount(2);
  await otherWrites(5, '17,7');
  await pad.write(4);
  assert.deepEqual(await pad.totals(), ['29', '7']);
  await pad.amount(3);
  await otherWrites(9, '29,16');
  assert.match(await pad.speech(), /changed in another tab/);
  assert.deepEqual(await pad.texts('.keypad'), []);
  await pad.tap('OK');
  await pad.write(2);
  assert.deepEqual(await pad.totals(), ['31', '16']);
});

test('pages with other players keep their own games, and a table with save="off" keeps none', async () => {
  const seats = ['players="Ann, Bob"', 'players="Cy, Di"', ''];
  for (const tag of ['score-pad', 'dice-table']) {
    const pages = seats.map((each) => post(`<${tag} game="pig" save="x" ${each}></${tag}>`));
    const origin = await serve(
      Object.fromEntries((await Promise.all(pages)).map((html, at) => [`/${at}.html`, html])),
    );
    const pad = new Pad(await visit(`${origin}/0.html`), tag);
    const names = async (at: number) => {
      await pad.page.goto(`${origin}/${at}.html`);
      return String(await pad.texts('thead bdi, .seat .name'));
    };
    const move = () => (tag === 'score-pad' ? pad.write(5) : pad.tap(/^Roll/));
    await move();
    const [first] = Object.entries(await pad.stored());
    assert.equal(await names(1), 'Cy,Di');
    await move();
    assert.deepEqual([await names(2), await pad.notices()], ['', '']);
    assert.deepEqual(Object.entries(await pad.stored())[0], first);
    assert.equal(await names(0), 'Ann,Bob');
    assert.match(await pad.text('.total, [part=log]'), /5|Ann rolled/);
  }
  const off = new Pad(
    (await openPad(`<dice-table ${pig} save="off"></dice-table>`)).page,
    'dice-table',
  );
  await off.tap(/^Roll/);
  assert.deepEqual(await off.stored(), {});
});

test('players that a script gives late find their own game', async () => {
  const { pad } = await begun();
  const seat = async (players: string) => {
    await pad.page.$eval('score-pad', (each, to) => each.setAttribute('players', to), players);
    return String(await pad.totals());
  };
  assert.equal(await seat('Cy, Di'), '0,0');
  await pad.write(3);
  assert.deepEqual([await seat('Ann,Bob'), await seat('Cy, Di')], ['12,7', '3,0']);
});

test('a save that names no seating opens on any pad, and on a table with its players', async () => {
  const { key, text } = await begun();
  const old = { [key]: text.replace(/# (seating|revision).*\n/g, '') };
  for (const [tag, players, shown] of [
    ['score-pad', 'Player 1, Player 2', 'Ann,Bob'],
    ['dice-table', 'Ann, Bob', 'Ann,12,Bob,7'],
    ['dice-table', 'Cy, Di', 'Cy,0,Di,0'],
  ]) {
    const { page } = await openPad(`<${tag} game="pig" save="pad" players="${players}"></${tag}>`);
    const pad = new Pad(page, tag);
    await pad.reload(old);
    assert.equal(String(await pad.texts('thead bdi, .seat .name, [part=score]')), shown);
  }
});

test('another game of the site is not taken for an edit, and opening it leaves it on its own page', async () => {
  const page = (game: string) => post(`<score-pad game="${game}" players="Ann, Bob"></score-pad>`);
  const origin = await serve({
    '/': await page('midnight'),
    '/b.html': await page('midnight-weekend'),
  });
  const pad = new Pad(await visit(origin));
  await pad.write(12);
  await pad.page.goto(`${origin}/b.html`);
  await pad.tap('Games');
  assert.equal(await pad.notices(), '');
  assert.deepEqual(await pad.texts('.drawer li button'), ['Open', 'Download', 'Delete']);
  await pad.tap(/^Open: /);
  assert.deepEqual([await pad.text('h2'), await pad.texts('.drawer li')], ['Midnight', []]);
  await pad.page.goto(origin);
  assert.equal(await pad.status(), 'Bob’s turn');
});

test('pads on one page share a game only if they share their rules and their name', async () => {
  const pad = await openPad(`<score-pad ${pig}></score-pad><score-pad id="twin" ${pig}></score-pad>
    <score-pad id="named" ${pig} save="kids"></score-pad>
    <score-pad id="ruled" ${pig} rules="target: 50"></score-pad>`);
  const pads = [pad, ...['#twin', '#named', '#ruled'].map((id) => new Pad(pad.page, id))];
  for (const [at, each] of pads.entries()) await each.write(at + 1);
  for (const reloaded of [false, true]) {
    if (reloaded) await pad.reload();
    const seen = await Promise.all(
      pads.map(async (each) => `${await each.totals()}${await each.notices()}`),
    );
    assert.deepEqual(seen, ['1,2', '1,2', '3,0', '4,0']);
  }
});

async function edited() {
  const routes = {
    '/': await post(`<score-pad ${pig}></score-pad>`),
    '/edited.html': await post(`<score-pad ${pig} rules="target: 15"></score-pad>`),
    '/other.html': await post('<score-pad game="yatzy"></score-pad>'),
  };
  const origin = await serve(routes);
  const pad = new Pad(await visit(origin));
  await pad.write(12, 7);
  await pad.page.goto(`${origin}/other.html`);
  assert.equal(await pad.notices(), '');
  await pad.page.goto(`${origin}/edited.html`);
  return pad;
}

test('after the rules are edited the older game is offered, and goes on under its own rules', async () => {
  const pad = await edited();
  assert.match(await pad.notices(), /The rules have changed\. Ann and Bob/);
  await pad.tap('Carry on with it');
  assert.match(await pad.text('p'), /This game has its own rules/);
  await pad.write(10);
  await pad.reload();
  assert.deepEqual(
    [await pad.totals(), await pad.status(), await pad.notices()],
    [['22', '7'], 'Bob’s turn', ''],
  );
});

test('the older game can also go on under the edited rules', async () => {
  const pad = await edited();
  await pad.taps('Games', /^Open under today’s rules/);
  await pad.write(10);
  assert.equal(await pad.status(), 'Ann won!');
});

test('blocked storage is said, play goes on, and the game can be downloaded', async () => {
  const head = `<script>Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })</script>`;
  const pad = await openPad(pig, { head });
  await pad.write(12, 7);
  assert.match(await pad.notices(), /does not let the game be saved/);
  assert.match((await pad.download('Download the game')).text, /totals: 12, 7\n$/);
  assert.deepEqual(pad.page.errors, []);
});

test('full storage is said, keeps the last save, and catches up once there is room', async () => {
  const { pad, key, text } = await begun();
  await pad.page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`${at}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await pad.write(3);
  assert.match(await pad.notices(), /storage is full/);
  assert.deepEqual(await pad.totals(), ['15', '7']);
  const saved = () => pad.page.evaluate((key) => localStorage.getItem(key), key);
  assert.equal(await saved(), text);
  await pad.page.evaluate(() => localStorage.removeItem('0'));
  await pad.write(4);
  assert.equal(await pad.notices(), '');
  assert.match((await saved())!, /totals: 15, 11/);
});

const spoiled: Record<string, [(text: string) => string, RegExp]> = {
  garbled: [(text) => text.replace('write 7', 'wr\0te 7'), /damaged/],
  'cut short': [(text) => text.slice(0, text.indexOf('Bob: ')), /damaged/],
  'with broken rules': [(text) => text.replace('dice: 1', 'dice: many'), /damaged/],
  'from a later format': [
    (text) => `${text.replace('format: 1', 'format: 2')}warp 9\n`,
    /later version/,
  ],
  'whose totals differ': [
    (text) => text.replace('totals: 12', 'totals: 99'),
    /saved as 99 \/ 7, but .* 12 \/ 7/,
  ],
};

for (const [kind, [spoil, says]] of Object.entries(spoiled)) {
  test(`a save ${kind} is said, never overwritten, and can be downloaded`, async () => {
    const { pad, key, text } = await begun();
    const bad = spoil(text);
    await pad.reload({ [key]: bad });
    assert.match(await pad.notices(), says);
    assert.equal((await pad.download('Download the save')).text, bad);
    await pad.write(5);
    const totals = await pad.totals();
    await pad.reload();
    assert.deepEqual(await pad.totals(), totals);
    await pad.taps('Games', 'Rematch', 'Undo', 'Undo');
    assert.equal((await pad.stored())[key], bad);
    assert.equal((await pad.download(/^Download: /)).text, bad);
  });
}
