import assert from 'node:assert/strict';
import { rangeOf } from './terms.ts';
import { describe, it } from 'node:test';
import { asWhen, printRules } from '../index.ts';
import { assertRefused, assertSame, BARE, FARKLE, problemsOf, rulesOf } from '../testing/expect.ts';
import { ruleFiles } from '../testing/samples.ts';

const LINES = 'dice: 6; 1s = 100';

describe('settings', () => {
  it('have their defaults', () =>
    assert.deepEqual(rulesOf('dice: 2; rounds: 3').settings, {
      game: 'Dice',
      'call a farkle': 'farkle',
      players: { min: 1 },
      dice: 2,
      faces: [1, 2, 3, 4, 5, 6],
      'dice to roll': 'all',
      keep: 'nothing',
      joker: 'forced',
      'hot dice': 'optional',
      'round starter': 'first seat',
      'tied round': 'nobody wins',
      winner: 'highest total',
      rounds: 3,
      knock: 'automatic',
      'last round': 'one turn each',
      tie: ['shared'],
      turns: 'one at a time',
      farkles: 'on',
      'round length': 'one turn each',
      'tied losers': 'all lose',
    }));

  it('mean the same with a default written out', () => {
    assertSame(
      `${LINES}; target: 500`,
      '',
      'game: Dice; call a farkle: farkle; players: 1 or more; faces: 6 5 4 3 2 1; rolls: any',
      'dice to roll: all; keep: scoring dice; tokens: none; negative totals: off; meld: 0',
      'hot dice: optional; insurance: off; piggyback: off; greedy: off; buck up: off',
      'round starter: first seat; winner: highest total; knock: automatic',
      'last round: one turn each; tie: first to get there',
    );
    assertSame(`${LINES}; target: exactly 500`, '', 'last round: none');
    assertSame(
      'based on: midnight',
      '',
      'round winner: highest score; tied round: nobody wins; tie: shared',
    );
    assertSame('based on: yatzy; joker box: Yatzy', '', 'joker: forced; keep: any dice');
  });

  it('take their default "keep" from the way of scoring', () =>
    assert.deepEqual(
      ['1s = 1', 'rolls: 2; score: sum', 'rolls: 2; box A: sum', ''].map(
        (scoring) => rulesOf(`${BARE}; ${scoring}`).keeping,
      ),
      ['scoring dice', 'any dice', 'any dice', 'nothing'],
    ));

  it('read players', () =>
    assert.deepEqual(
      ['3 or more', '2 to 6', '4'].map(
        (players) => rulesOf(`${BARE}; players: ${players}`).players,
      ),
      [{ min: 3 }, { min: 2, max: 6 }, { min: 4, max: 4 }],
    ));

  it('read faces as numbers or words, with repeats', () =>
    assert.deepEqual(
      ['L C R dot Dot DOT', '1 to 4', '2, 2, 0', 'one two 李'].map(
        (faces) => rulesOf(`${BARE}; faces: ${faces}`).sides,
      ),
      [
        ['L', 'C', 'R', 'dot', 'dot', 'dot'],
        [1, 2, 3, 4],
        [0, 2, 2],
        [1, 2, '李'],
      ],
    ));

  it('refuse a value out of range', () =>
    assertRefused(
      FARKLE,
      'out-of-range',
      ...['dice: 0', 'dice: 11', 'faces: 8', 'faces: 1 to 21', 'faces: 1 to 999999999999'],
      ...['faces: dot dots', 'players: 0', 'players: 6 to 2', 'players: 51 or more', 'rolls: 0'],
      ...['rounds: 0', 'target: 0', 'winner: first to win 0 rounds', 'zero of a kind = 1'],
      ...['stop only if total is from 5 to 3', 'stop only if total is a multiple of 0'],
      'when you farkle 0 times in a row: lose 1',
    ));

  it('refuse a value that they do not take', () =>
    assertRefused(
      FARKLE,
      'not-understood',
      ...['hot dice: yes', 'knock: on', 'players: Ann, Bob', 'meld: on', 'greedy: 3', 'note:'],
      ...['faces: pair or', 'keep: all', 'rounds: any', 'dice: 6 5', 'meld: exactly 5', 'meld 500'],
    ));

  it('read "more than" as one more', () => {
    assertSame(
      FARKLE,
      'meld: 501; minimum: 51; target: 8',
      'meld: more than 500; minimum: more than 50; target: more than 7',
    );
    assert.ok(rulesOf(`${FARKLE}; meld: 501`).lines.includes('meld: more than 500'));
  });

  it('default the last round, the tie and the round winner by the ending', () => {
    assert.equal(rulesOf(`${LINES}; target: exactly 5`).settings['last round'], 'none');
    assert.deepEqual(rulesOf(`${LINES}; target: 5`).settings.tie, ['first to get there']);
    const lowest = `${LINES}; rounds: 2; winner: lowest total`;
    assert.equal(rulesOf(lowest).settings['round winner'], undefined);
    assert.equal(
      rulesOf(`${lowest}; round starter: last winner`).settings['round winner'],
      'lowest score',
    );
  });
});

describe('conditions', () => {
  const conditionOf = (text: string) =>
    rulesOf(`${LINES}; rounds: 1; stop only if ${text}`).statements[2]!.left;

  it('read each test as a range', () => {
    for (const [text, range] of Object.entries({
      '5': { min: 5, max: 5 },
      'not 4,900': { not: true, min: 4900, max: 4900 },
      'at least 5': { min: 5 },
      'at most 5': { max: 5 },
      'more than 5': { min: 6 },
      'less than 5': { max: 4 },
      'not a multiple of 100': { not: true, multipleOf: 100 },
      'from 1 to 3': { min: 1, max: 3 },
    })) {
      const [[test]] = conditionOf(`new total is ${text}`);
      assert.deepEqual({ ...(test.not && { not: true }), ...rangeOf(test) }, range);
    }
  });

  it('bind "and" tighter than "or"', () =>
    assert.deepEqual(
      (conditionOf('turn points are 1 or dice kept are 2 and dice left are 3') || []).map((tests) =>
        tests.map(({ subject }) => subject.kind),
      ),
      [['dice kept', 'dice left'], ['turn points']],
    ));
});

describe('toggles', () => {
  const bare = (text: string) =>
    rulesOf(`${FARKLE}; dice: 7; ${text}`).statements.flatMap((each) => asWhen(each, 7) ?? []);

  it("are short for when lines, which fire after the file's own", () =>
    assert.deepEqual(
      bare('buck up: on; greedy: on; when you farkle: lose 1'),
      bare(`when you farkle: lose 1
        when you farkle 3 times in a row: lose all points
        when you farkle with 7 dice 3 or more times: gain 1000 x (times - 1)`),
    ));
});

describe('a sheet', () => {
  const SHEET = 'dice: 2; rolls: 2; box One to One: pair = 1; box Island: 2';

  it('compares names without case, and prints them as their own line spells them', () =>
    assertSame(
      SHEET,
      'section Top: One to One to Island; bonus B: 5 when Top reaches 2; joker box: One to One; example: 1 2 in Island = 2',
      'section Top: ONE TO ONE to island; bonus B: 5 when top reaches 2; joker box: one to one; example: 2 1 in ISLAND = 2',
    ));

  it('ends a name at the first sign', () =>
    assertRefused(SHEET, 'not-understood', 'box This is it: 5', 'box Dice are hot: 5', 'box : 5'));

  it('takes further options after ", or"', () =>
    assertSame(
      SHEET,
      'box C: 1,2 = 1,000, or pair or 6s = 5, or 1',
      'box C: 1, or 6s or pair = 5,or 2,1 = 1000',
    ));

  it('has no joker and no bonus with "joker: off"', () =>
    assertSame(
      'based on: yacht-sea',
      'joker: off',
      'joker box: off',
      'joker: off; joker bonus: 5',
    ));
});

describe('the canonical text', () => {
  it('reads like the card in the box', () =>
    assert.equal(
      printRules(rulesOf(`${FARKLE}; GREEDY is yes; 1-1-1: 1.200 pts; example: 5 1 = 150`)),
      `game: Farkle
players: 2 or more
dice: 6

1s = 100
5s = 50
three of a kind = 100 x face
three 1s = 1,200
four of a kind = 2 x three of a kind
five of a kind = 2 x four of a kind
six of a kind = 2 x five of a kind
full house = three of a kind + 250
three pairs = 1,000
straight = 1,500

meld: 500

greedy: on

target: 10,000
knock: optional

example: 1 5 = 150
`,
    ));

  it('gives the same rules again, for every sample file', () => {
    for (const [name, text] of Object.entries(ruleFiles)) {
      const rules = rulesOf(text);
      assert.deepEqual(rulesOf(printRules(rules)), rules, name);
      if (!name.includes('/')) assert.deepEqual(problemsOf(text), [], name);
    }
  });

  it('comes with rules that are plain data, and share nothing with another game', () => {
    const rules = rulesOf(FARKLE);
    assert.deepEqual(JSON.parse(JSON.stringify(rules)), rules);
    assert.notEqual(rules.sides, rulesOf(FARKLE).sides);
  });
});
