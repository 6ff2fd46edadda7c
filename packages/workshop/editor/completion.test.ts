import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { whyNotNewPlayers } from '../../engine/index.ts';
import { builtIn } from '../../games/index.ts';
import { parseLayers, printStatement } from '../../language/index.ts';
import { applyMends, parseRules } from '../../authoring/index.ts';
import { seatsIn } from '../../referee/index.ts';
import { youAndBots } from '../panels/panel.ts';
import { starters } from '../starters.ts';
import { AMOUNTS, complete, GAMES, PATTERNS } from './completion.ts';
import { LOOSE, phrasesByKind, phrasesFor } from './phrases.ts';
import { EFFECTS } from './words.ts';
import { settingIn, stretchesOf } from './statements.ts';

const rulesOf = (game: string) => parseRules(`based on: ${game}`).rules!;
const errors = (text: string) =>
  parseLayers([text])
    .problems.filter(({ severity }) => severity === 'error')
    .map(({ message }) => `${text.replaceAll('\n', '; ')} -> ${message}`);

/** What the line becomes with each offer. */
function completed(line: string, game = 'farkle') {
  const found = complete(line, rulesOf(game));
  return found?.offers.map(({ label }) => line.slice(0, found.from) + label) ?? [];
}

describe('every offer is valid', () => {
  for (const game of Object.keys(builtIn))
    test(`on ${game}`, () => {
      const offered = phrasesFor(rulesOf(game)).filter(({ topic }) => topic);
      assert.ok(offered.length > 5);
      assert.deepEqual(
        offered.flatMap(({ line }) => errors(`based on: ${game}\n${line}`)),
        [],
      );
    });

  test('and is of its own kind, for some built-in game', () => {
    const games = Object.keys(builtIn).map((id) => ({ id, offered: phrasesFor(rulesOf(id)) }));
    for (const [kind, phrases] of Object.entries(phrasesByKind())) {
      assert.ok(phrases.length, kind);
      for (const { line } of phrases) {
        const game = games.find(({ offered }) => offered.some((phrase) => phrase.line === line));
        assert.ok(game, line);
        if (line.startsWith(kind)) continue;
        const { statements, dice } = parseRules(`based on: ${game.id}\n${line}`).rules!;
        const own = statements.find((one) => printStatement(one, dice) === line);
        assert.equal(own?.kind ?? 'line', kind, line);
      }
    }
  });

  test('inside a line', () => {
    const BEFORE = {
      nothing: 'based on: farkle\nwhen you roll three 2s',
      tokens: 'based on: left-right-kitty\nfor each 1',
      landing: "based on: farkle\nwhen you land on a rival's total",
    };
    const texts = [
      ...PATTERNS.words.map((word) => `based on: plain-farkle\n${word} = 900`),
      ...PATTERNS.words.map((word) => `based on: farkle\nwhen you roll ${word}: gain 5`),
      ...AMOUNTS.words.map((word) => `based on: farkle\nfour of a kind = ${word}`),
      ...Object.values(EFFECTS).map(([words, needs = 'nothing']) => `${BEFORE[needs]}: ${words}`),
      ...GAMES.words.map((word) => `based on: ${word}`),
    ];
    assert.deepEqual(texts.flatMap(errors), []);
  });
});

test('the loose line that the page suggests can be mended, on every game', () => {
  for (const game of Object.keys(builtIn)) {
    const typed = `based on: ${game}\n${LOOSE[rulesOf(game).scoring.kind]}`;
    assert.deepEqual(errors(applyMends(typed).text), []);
  }
});

test('every game and example to start from has no problem, and seats its trial players', () => {
  assert.ok(starters.length >= 27);
  for (const { id, text } of starters) {
    const { rules, problems } = parseRules(text);
    assert.deepEqual(problems, [], id);
    assert.equal(whyNotNewPlayers(rules!, seatsIn(youAndBots(rules!)).players), undefined, id);
  }
});

describe('completion', () => {
  test('offers a setting’s values', () =>
    assert.deepEqual(completed('hot dice: ').sort(), [
      'hot dice: forced',
      'hot dice: off',
      'hot dice: optional',
    ]));

  test('finds a rule by another word for it', () => {
    assert.ok(completed('get on the bo').includes('meld: 500'));
    assert.ok(completed('chips', 'left-right-kitty').includes('tokens: 5'));
  });

  test('offers only what suits the game', () => {
    assert.ok(completed('mel').includes('meld: 500'));
    assert.deepEqual(completed('mel', 'left-right-kitty'), []);
  });

  test('offers patterns, amounts, effects and games where each is due', () => {
    assert.deepEqual(completed('when you roll ful'), ['when you roll full house']);
    assert.deepEqual(completed('box Big: str', 'yatzy'), ['box Big: straight']);
    assert.deepEqual(completed('pair = 10 x fa'), ['pair = 10 x face']);
    assert.deepEqual(completed('when you roll six 1s: wi'), ['when you roll six 1s: win the game']);
    assert.deepEqual(completed('for each 1: take th', 'left-right-kitty'), [
      'for each 1: take the kitty',
    ]);
    assert.match(completed("when you land on a rival's total: gain 5 and th")[0], /they go back/);
    assert.deepEqual(completed('when you farkle: th'), []);
    assert.deepEqual(completed('based on: ten'), ['based on: ten-thousand']);
    assert.deepEqual(completed('- dice: 5; piggyback: onc'), ['- dice: 5; piggyback: once melded']);
  });

  test('leaves names, notes, comments and finished lines alone', () => {
    for (const line of ['game: Our', 'note: a; mel', 'dice: 5 # mel', 'meld: 750', 'greedy: on'])
      assert.deepEqual(completed(line), [], line);
  });
});

test('highlighting tells the parts of a line apart', () => {
  const pieces = (line: string) =>
    stretchesOf(line).map(({ kind, from, to }) => `${kind} ${line.slice(from, to).trim()}`);
  assert.deepEqual(pieces('1s = 1,000; meld is 50 # 3: x'), [
    'left 1s',
    'number 1,000',
    'left meld',
    'number 50',
    'comment # 3: x',
  ]);
  assert.deepEqual(pieces('note: 1; #2'), ['left note', 'words 1; #2']);
  assert.deepEqual(pieces('stop only if total is 5'), ['left stop only if', 'number 5']);
  assert.deepEqual(pieces('play to 5000'), []);
});

test('a setting is found wherever it stands, but not in a comment', () => {
  assert.equal(settingIn('# game: Old\ndice: 5;  GAME = New one # x', 'game'), 'New one');
  assert.equal(settingIn('dice: 5', 'game'), undefined);
});
