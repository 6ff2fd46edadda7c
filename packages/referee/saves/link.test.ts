import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { parseLayers } from '../../language/index.ts';
import { Referee } from '../referee.ts';
import { RealTable } from '../testing/real-table.ts';
import { findLink } from './address.ts';
import { printLink, readLink } from './link.ts';
import { writeSave } from './saved-text.ts';
import { seal } from './sealed.ts';

const pig = parseLayers([], 'pig').rules!;
const ADDRESS = { hash: '12qu2mu', number: 2 };
const SAMPLE = readFileSync(new URL('fixtures/link-1.txt', import.meta.url), 'utf8').trim();

const read = (fragment: string) => readLink(findLink(fragment)!, pig);
const holding = (text: string) => read(`#dice-a-1=${seal(deflateSync(text))}`);

it('opens a link of format 1, with its house rules, its bots and the page’s own fragment', async () => {
  const { own, hash, number } = findLink(SAMPLE)!;
  const { rules, players, bots, position, began } = (await read(SAMPLE)) as Referee;
  assert.deepEqual([own, hash, number], ['pig', '12qu2mu', 2]);
  assert.deepEqual([rules.settings.target?.points, players, bots], [50, ['Zoë', 'Pip'], ['Pip']]);
  assert.deepEqual([position.view.players[0]!.total, position.view.current], [6, 'Pip']);
  assert.equal(new Date(began).toJSON(), '2026-12-25T09:30:00.000Z');
});

it('carries a whole game of Farkle in a link that a message can hold', async () => {
  const table = new RealTable(parseLayers([], 'farkle').rules!, ['Ann', 'Grandma']);
  while (!table.referee.position.view.over) table.playGo();
  const link = (await printLink(table.referee, ADDRESS))!;
  assert.match(link, /^#dice-12qu2mu-2=1\.[\w.-]{500,2000}$/);
  assert.equal(writeSave((await read(link)) as Referee), writeSave(table.referee));
});

it('is found after any fragment, in a sentence, and with its signs escaped', async () => {
  const link = (await printLink(new Referee(pig, ['A', 'B']), ADDRESS, '/post?a=1&b'))!;
  assert.equal(findLink(link)!.own, '/post?a=1&b');
  for (const sent of [`${SAMPLE}).`, SAMPLE.replace('=', '%3D').replace('&', '%26')])
    assert.ok((await read(sent)) instanceof Referee);
  for (const other of ['', '#', '#dice-rules', '#rules=1.a.b', '#my-dice-a-1=1'])
    assert.equal(findLink(other), undefined);
});

it('knows a link that is cut short anywhere, or has a sign changed', async () => {
  const start = SAMPLE.indexOf('=') + 1;
  for (let at = start; at < SAMPLE.length; at++) {
    const changed = SAMPLE.slice(0, at) + (SAMPLE[at] === 'x' ? 'y' : 'x') + SAMPLE.slice(at + 1);
    assert.deepEqual(
      [await read(SAMPLE.slice(0, at)), await read(changed)],
      ['damaged', 'damaged'],
    );
  }
});

it('refuses what is no game, breaks its rules, is of a later format, or is huge', async () => {
  const sound = writeSave((await read(SAMPLE)) as Referee);
  assert.deepEqual(
    await Promise.all([
      read(`#dice-a-1=${seal(new Uint8Array(9))}`),
      holding('<script>'),
      holding(sound.replace('roll 6', 'roll 7')),
      holding(sound.replace('totals: 6', 'totals: 60')),
      holding(sound.replace('format: 1', 'format: 2')),
      read(SAMPLE.replace('=1.', '=2.')),
      holding(' '.repeat(2e7)),
    ]),
    ['damaged', 'damaged', 'damaged', 'damaged', 'later', 'later', 'tooLong'],
  );
});

it('makes no link that it would not open', async () => {
  const notes = Array.from({ length: 2000 }, () => ({ note: 'x'.repeat(150) }));
  assert.equal(await printLink(new Referee(pig, ['A', 'B'], notes), ADDRESS), undefined);
});
