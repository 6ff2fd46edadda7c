import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertRefused, BARE, FARKLE, messageOf, problemsOf } from '../testing/expect.ts';

const TOKENS = 'based on: left-right-kitty';
const HAND = 'based on: threes';
const SHEET = 'based on: yatzy';

describe('a line that cannot take effect', () => {
  const NEED_LINES = [
    ...['meld: 500', 'minimum: 300', 'stop only if total is 5', 'hot dice: off', 'insurance: on'],
    ...['piggyback: on', 'greedy: on', 'buck up: on', 'call a farkle: zonk', 'keep: scoring dice'],
    ...['when you farkle: lose 1', 'when you get hot dice: gain 1'],
  ];
  const NEED_TOKENS = [
    'ante: 1',
    'tokens: 3',
    'dice to roll: one per token',
    'for each 1: take the kitty',
  ];
  const idle = {
    [TOKENS]: [
      ...NEED_LINES,
      'target: 5',
      'knock: optional',
      'negative totals: on',
      'qualify: 1',
      'rolls: 2',
      'example: 1 1 1 = 0',
    ],
    [HAND]: [
      ...NEED_LINES,
      ...NEED_TOKENS,
      'target: 5',
      'last round: none',
      'when you fail to qualify: lose 1',
    ],
    [SHEET]: [
      ...NEED_LINES,
      ...NEED_TOKENS,
      'qualify: 1',
      'joker: free',
      'joker bonus: 5',
      'joker box: Chance',
      'when you roll a 1: farkle',
      'section Back: Twos to Ones',
    ],
    [FARKLE]: [
      ...NEED_TOKENS,
      ...['qualify: 1', 'round winner: lowest score', 'tied round: shared', 'joker: free'],
      ...['for each 1: pass a token left', 'when you finish with a pair: gain 1'],
      ...['when you farkle: farkle', 'when you farkle: they go back to their previous total'],
      ...['when you roll a 1 3 times in a row: lose 1', 'when you roll no score in 6 dice: gain 1'],
    ],
    [`${FARKLE}; hot dice: off`]: ['insurance: on'],
    [`${FARKLE}; rolls: 1`]: ['insurance: on'],
    [`${FARKLE}; players: 1`]: ["when you land on a rival's total: gain 1"],
    [`${SHEET}; target: 5`]: ['last round: roll until ahead'],
  };
  for (const [game, lines] of Object.entries(idle))
    it(`is an error in "${game}"`, () => assertRefused(game, 'no-effect', ...lines));

  it('is named, with what it needs', () =>
    assert.equal(
      messageOf(`${TOKENS}; opening: 500`),
      '“meld: 500” cannot take effect. It needs scoring lines, such as “1s = 100”.',
    ));

  it('may be a bonus that its section cannot reach', () => {
    assert.deepEqual(problemsOf(`${SHEET}; bonus Top: 5 when Upper reaches 105`), []);
    assertRefused(SHEET, 'impossible', 'bonus Top: 5 when Upper reaches 106');
    assert.match(messageOf(`${SHEET}; bonus Top: 5 when Upper reaches 630`), /reach 105 at most/);
  });

  it('is not a bonus that only a joker reaches', () => {
    const sheet = `dice: 2; rolls: 2; box Sixes: sum of 6s; box Pair: pair = 5; box Low: 1,2 = sum of all dice
      section Last: Low to Low; bonus Luck: 9 when Last reaches 12`;
    assert.deepEqual(problemsOf(sheet), ['2 impossible']);
    assert.deepEqual(problemsOf(`${sheet}; joker box: Pair`), []);
  });

  it('may name what is not there', () => {
    assertRefused(
      SHEET,
      'no-such-box',
      'section Low: Pair to Luck',
      'joker box: Luck',
      'example: 1 1 1 1 1 in Luck = 5',
    );
    assertRefused(SHEET, 'no-such-section', 'bonus More: 5 when Lower reaches 5');
    assertRefused(HAND, 'no-such-face', 'qualify: 7', 'for each 7: gain 1', 'score: sum of 7s');
    assertRefused(FARKLE, 'impossible', 'when you farkle with 7 dice: lose 1');
    assertRefused(HAND, 'impossible', 'qualify: 1 and 1 and 1 and 1 and 1 and 1');
  });
});

describe('lines that cannot go together', () => {
  const conflicts = {
    [FARKLE]: [
      'score: sum',
      'box A: sum',
      'keep: any dice',
      'keep: nothing',
      'keep: at least one die',
    ],
    [HAND]: ['box A: sum'],
    'based on: midnight': ['qualify: 1 then 4'],
    'based on: pig': ['hot dice: forced'],
    [`${FARKLE}; target: exactly 5000`]: [
      'insurance: on',
      'last round: roll until ahead',
      'last round: until the lead holds',
    ],
    [`${FARKLE}; winner: lowest total`]: [
      'last round: roll until ahead',
      'last round: until the lead holds',
    ],
    [`${HAND}; winner: lowest total; round winner: off; rounds: 3`]: ['qualify: 1'],
    [`${TOKENS}; score: sum; keep: nothing`]: ['ante: 1'],
  };
  for (const [game, lines] of Object.entries(conflicts))
    it(`are an error in "${game}"`, () => assertRefused(game, 'conflict', ...lines));
});

describe('a game', () => {
  it('must have dice', () => {
    assert.deepEqual(problemsOf('straight = 5; seven of a kind = 5; rounds: 1'), ['1 no-dice']);
    assert.deepEqual(problemsOf(''), ['1 no-dice']);
    assertRefused(FARKLE, 'no-dice', 'dice: off');
  });

  it('must limit the rolls of free dice', () => {
    assertRefused(BARE, 'no-roll-limit', 'score: sum', 'box A: sum', 'keep: any dice');
    assertRefused(SHEET, 'no-roll-limit', 'rolls: any');
  });

  it('must have a way to end', () => {
    assert.deepEqual(problemsOf('dice: 6\n1s = 100'), ['1 no-end']);
    assertRefused(FARKLE, 'no-end', 'target: off', 'winner: most rounds won');
    assertRefused(HAND, 'no-end', 'winner: highest total');
    assertRefused(TOKENS, 'no-end', 'for each 6: off', 'winner: most tokens');
    assertRefused('dice: 1; tokens: 1', 'no-end', 'winner: last player with tokens');
    assert.deepEqual(problemsOf('dice: 2; when you roll two 6s: win the game'), []);
  });
});

describe('an example', () => {
  it('holds for the most that a roll can pay, a farkle, a hand or a box', () => {
    for (const text of [
      `${FARKLE}; example: 1 1 1 1 2 6 = 2000; example: 2 2 6 6 = farkle; example: 2 = 0`,
      `${HAND}; example: 3 3 1 2 3 = 3`,
      `${SHEET}; example: 3 3 3 4 5 in Three of a Kind = 9`,
    ])
      assert.deepEqual(problemsOf(text), []);
  });

  it('always lists dice', () =>
    assert.deepEqual(
      problemsOf(`${FARKLE}; example: 3 1 = 100; example: 1-5 = 150; example: 155 = 200`),
      [],
    ));

  it('counts a "when you roll" line that makes a farkle', () => {
    assert.deepEqual(problemsOf('based on: pig; example: 1 = farkle'), []);
    assert.match(
      messageOf('based on: pig; example: 1 = 1'),
      /says 1, .* a pig out, by “when you roll a 1: farkle”/,
    );
  });

  it('takes a roll of all the dice as a first roll', () =>
    assert.deepEqual(
      problemsOf(
        'dice: 2; rounds: 1; 1s on the first roll = 5; example: 1 2 = 5; example: 1 = farkle',
      ),
      [],
    ));

  it('that does not hold shows both values and the lines that paid', () => {
    assertRefused(FARKLE, 'example-fails', 'example: 1 = farkle', 'example: 2 = 20');
    assert.equal(
      messageOf(`${FARKLE}; example: 2 2 4 4 4 5 = 750`),
      'The example says 750, but the rules give 700, by “full house = three of a kind + 250” (650 for 2 2 4 4 4) and “5s = 50” (50 for 5).',
    );
    assert.match(
      messageOf(`${SHEET}; example: 1 1 2 3 4 in Pair = 11`),
      /11, .* 2, by “box Pair: pair = sum”/,
    );
    assert.match(messageOf(`${HAND}; example: 1 1 2 3 4 = 11`), /11, .* 8, by “score: /);
    assert.match(messageOf('based on: midnight; example: 2 2 2 2 2 2 = 8'), /does not qualify/);
  });

  it("must be of the game's own dice", () => {
    assertRefused(FARKLE, 'no-such-face', 'example: 1 7 = 100');
    assertRefused(FARKLE, 'impossible', 'example: 1 1 1 1 1 1 1 = 100');
    assertRefused(HAND, 'impossible', 'example: 1 1 = 2');
  });

  it('is still worked out beside a problem that cannot bear on it', () =>
    assert.deepEqual(problemsOf(`${FARKLE}\nmeld: 5k\nexample: 1 = 5`), [
      '2 not-understood',
      '3 example-fails',
    ]));
});
