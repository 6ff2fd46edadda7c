import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { standing } from '../../engine/index.ts';
import { builtIn } from '../../games/index.ts';
import { parseRecord } from '../../language/index.ts';
import { replay } from '../index.ts';
import { parseRules } from '../../authoring/index.ts';
import { hashOf, keyOf, placesOf, seatingOf } from './keys.ts';
import { findLink } from './address.ts';
import { readSave, writeSave } from './saved-text.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const game = (name: string) => parseRules(builtIn[name]!).rules!;

/**
 * The fixtures were saved by the elements in a browser, under these keys. People have such saves,
 * so never edit one: if a test here fails, their games are at risk.
 */
const saves = {
  lines: {
    key: 'housedice:pad:1klc0sz:1',
    players: ['Zoë, Jr. 10500 0 0', `O'Neil; "Bud" 350 0 0`, 'roll 650 0 0'],
    winners: ['Zoë, Jr.'],
  },
  sheet: { key: 'housedice:pad:pqcfme:1', players: ['Ann 180 0 0', 'Bob 34 0 0'], current: 'Ann' },
  hand: {
    key: 'housedice:pad:1uosf6i:1',
    players: ['Ann 20 8 0', 'Bob 40 12 1'],
    winners: ['Bob'],
  },
  tokens: {
    key: 'housedice:pad:1exywhi:1',
    players: ['Ann 0 2 0', 'Bob 0 3 0', 'Cy 0 0 0'],
    current: 'Ann',
    kitty: 4,
  },
  table: {
    key: 'housedice:post:12qu2mu:1',
    players: ['You 0 0 0', 'Grandma 0 0 0'],
    current: 'You',
    turnPoints: 2,
    bots: ['Grandma'],
  },
};

for (const [kind, { key, ...expected }] of Object.entries(saves)) {
  test(`a real save (${kind}) still opens by its own rules, under the same key, and is written as it was`, () => {
    const text = read(`fixtures/${kind}.game`);
    const { referee, fault } = readSave(text, game('threes'));
    const { players, winners, current, kitty, turnPoints } = standing(referee!.steps.state);
    assert.deepEqual(
      {
        players: players.map((player) => Object.values(player).join(' ')),
        winners,
        current,
        kitty,
        turnPoints,
        bots: referee!.bots,
      },
      { winners: [], current: null, kitty: 0, turnPoints: 0, bots: [], ...expected },
    );
    assert.deepEqual([fault, referee!.snag], [undefined, undefined]);
    assert.equal(keyOf(key.split(':')[1]!, hashOf(referee!.rules), 1), key);
    assert.equal(writeSave(referee!), text);
  });
}

test('a real save with a rejoin, a new name and a seating still opens, for the same page', () => {
  const text = read('fixtures/rejoined.game');
  const { referee, fault } = readSave(text, game('threes'));
  assert.deepEqual(
    [fault, standing(referee!.steps.state).players.map(({ name, total }) => `${name} ${total}`)],
    [undefined, ['Ann 44', 'Rob 19', 'Cy 20']],
  );
  assert.equal(hashOf(referee!.rules), 'zhhzte');
  assert.equal(writeSave(referee!, { seating: seatingOf('Ann,Bob , "Cy"'), revision: 9 }), text);
});

/** Between them these have every further move. A player is a total, tokens and counters. */
const further = {
  together: { hash: 'hzev9k', revision: 9, current: 'Ann', players: ['16 0 3 2', '5 0 2 1'] },
  tiles: { hash: 'nhyfg4', revision: 6, current: 'Bob', players: ['30 0', '0 0'] },
  cup: { hash: 'v8o8bu', revision: 8, current: 'Bob', players: ['7 4 3', '0 1 2'] },
};

for (const [kind, { revision, ...expected }] of Object.entries(further))
  test(`a pad's save (${kind}) still opens, under the same key, and is written as it was`, () => {
    const text = read(`fixtures/${kind}.game`);
    const { referee, fault } = readSave(text, game('threes'));
    const { current, players } = standing(referee!.steps.state);
    const figures = players.map(({ total, tokens, counters = {} }) =>
      [total, tokens, ...Object.values(counters)].join(' '),
    );
    assert.deepEqual({ hash: hashOf(referee!.rules), current, players: figures }, expected);
    assert.deepEqual([fault, referee!.snag], [undefined, undefined]);
    assert.equal(writeSave(referee!, { seating: seatingOf('Ann, Bob'), revision }), text);
  });

test('a save cut off anywhere before its last line is never taken for a sound one', () => {
  const text = read('fixtures/hand.game');
  const rules = game('midnight-pot');
  for (let end = 0; end < text.trimEnd().length; end++)
    assert.ok(readSave(text.slice(0, end), rules).fault, text.slice(0, end));
});

test('a name with colons in it finds its own games and no others', () => {
  const keys = [keyOf('a', 'h', 2), keyOf('a:h:1', 'h', 1), keyOf('a', 'g', 10), 'housedice-draft'];
  assert.deepEqual(
    placesOf('a', keys).map(({ key }) => key),
    [keys[2], keys[0]],
  );
  assert.deepEqual(placesOf('a:h:1', keys), [{ key: keys[1], hash: 'h', number: 1 }]);
});

test('every example in docs/record.md and saving.md is what the comment above it says', () => {
  const page = read('../../../docs/record.md') + read('../../../docs/saving.md');
  const examples = [...page.matchAll(/<!-- (.*) -->\s*```\w+\n([^`]*)```/g)];
  assert.equal(examples.length, page.match(/```\w/g)!.length);
  for (const [, claim, text] of examples as unknown as string[][]) {
    if (claim === 'key of pig') assert.equal(text, `${keyOf('pad', hashOf(game('pig')), 1)}\n`);
    else if (claim === 'link')
      assert.deepEqual(findLink(new URL(text!.replace('NUMBER', '2')).hash), {
        own: 'OWN',
        hash: 'HASH',
        number: 2,
        sealed: '1.DATA.CHECK',
      });
    else if (claim === 'saved')
      assert.equal(writeSave(readSave(text!, game('threes')).referee!), text);
    else {
      const name = claim!.split(':')[0]!;
      const { state, problem } = replay(game(name), parseRecord(text!).record!);
      const totals = state!.players.map(({ total }) => total).join(', ');
      assert.equal(
        `${name}: ${problem ? `line ${problem.line}, ${problem.message}` : `totals ${totals}`}`,
        claim,
      );
    }
  }
});
