import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseLayers } from '../index.ts';
import { assertRefused, assertSame, messageOf, problemsOf, rulesOf } from '../testing/expect.ts';

const LINES = 'based on: plain-farkle; counter luck: 0';
const HAND = 'dice: 2; keep: nothing; score: sum; rounds: 3; counter luck: 0';
const SHEET = 'dice: 2; rolls: 2; box Low Pair: pair = 5; box Chance: sum; counter luck: 0';
const KINDS = 'die red: 1 2 5; die blue: 1 5 star; 1s = 1; rounds: 1';

describe('every spelling prints the same', () => {
  it('of a condition', () =>
    assertSame(
      LINES,
      'when you score, if luck is at least 1 and total is at most 499: gain 1',
      'When you bank if your total is less than 500 and the LUCK are more than 0 = gain 1.',
      'when you bank, if luck is more than 1 - 1 and total is at most 499 and luck is at least 1: gain 1',
    ));

  it('of tokens that move', () =>
    assertSame(
      `${HAND}; tokens: 3`,
      'when you roll: put a token in the kitty and pass 2 tokens left',
      'when you roll: put 1 chip in the pot and pass (1 + 1) chips left',
    ));

  it('of a column, a tie and a counter', () => {
    assertSame(
      SHEET,
      'column A: x 2 and top to bottom',
      'column A: top to bottom and plain and ×2',
    );
    assertSame(HAND, 'tie: most luck', 'tie: most Luck, then shared');
    assertSame(
      HAND,
      'hidden shared counter n: -1 each turn',
      'shared hidden counter n = -1, each turn',
    );
  });

  it('of a setting that comes to a plain number', () =>
    assertSame(LINES, 'meld: 500; rolls: 3', 'meld: 2 x 250; rolls: half 6'));
});

describe('the canonical text reads back as the same game', () => {
  for (const [base, line] of [
    [LINES, 'stop only if you have a 6 and luck is 1 or (3 x luck) is 2 and 2 x luck is 1'],
    [
      `${LINES}; counter straight run: 0`,
      'stop only if you have a 6 and luck is 1 or straight run is 2',
    ],
    [LINES, 'when you roll: add (1 if luck is from 1 to 2, else 2) to luck and gain 1'],
    [HAND, 'dice to roll: (1 if luck is 1, else 2) to (2 if round is 1, else 1)'],
    [SHEET, 'box Both: pair = (box low pair + box Chance) x 2 if box CHANCE is 0, or 1'],
    [HAND, 'when you score: make each rival whose total is your total gain the round'],
    [HAND, 'faces: 6 5 4; weights: 1 2 3'],
  ])
    it(line!, () => {
      const rules = rulesOf(`${base}\n${line}`);
      assert.deepEqual(rulesOf(rules.lines.join('\n')), rules);
    });
});

describe('what was read before is read first', () => {
  it('so a face may be called as a setting or a term is', () => {
    const { scoring } = rulesOf(
      'dice: 1; faces: wild kitty cup; wild = 1; kitty: 2; cup is 3; rounds: 1',
    );
    assert.equal(scoring.kind === 'lines' && scoring.lines.length, 3);
  });

  it('and only such a statement counts as swallowed', () => {
    const noted = (note: string) => problemsOf(`based on: threes\nnote: ${note}`);
    assert.deepEqual(noted('the kitty: 21 at most, and turns: together'), []);
    assert.deepEqual(noted('ours has meld: 500'), ['2 joined-lines']);
  });
});

describe('a base', () => {
  it('lends its faces and names', () => {
    assert.ok(rulesOf('based on: poker-dice; when you finish with five As: win the game'));
    assert.ok(rulesOf('based on: mexico; when you win the round: add 1 to LIVES'));
  });

  it('loses the lines that need a counter which is turned off', () => {
    const { rules, problems } = parseLayers(['based on: bunco; counter buncos: off']);
    assert.deepEqual(
      problems.map(({ code }) => code),
      ['dropped', 'dropped'],
    );
    assert.ok(!rules!.lines.some((line) => !line.startsWith('note') && line.includes('buncos')));
  });

  it('has a button replaced by its name, and a line by its condition', () => {
    const { rules } = parseLayers([
      `${LINES}; you may tip, if luck is 0: gain 1; when you roll, if luck is 0: gain 1`,
      'you may tip: gain 2; when you roll if luck is 0: gain 3; when you roll: gain 4',
    ]);
    assert.deepEqual(
      rules!.lines.filter((line) => line.includes('gain')),
      ['you may tip: gain 2', 'when you roll, if luck is 0: gain 3', 'when you roll: gain 4'],
    );
  });
});

describe('refused', () => {
  it('a name that is not declared', () => {
    assertRefused(
      LINES,
      'no-such-counter',
      '1s = 100 x lukc',
      'when you roll: add 1 to lives',
      'tie: most lives',
    );
    assertRefused(
      SHEET,
      'no-such-box',
      'box B: box Chants + 1',
      'when you score in Chants: gain 1',
    );
    assertRefused(`${KINDS}; dice: 1 red, 1 blue`, 'no-such-die', 'weights of green: 1 2 3');
    assert.match(messageOf(`${LINES}\n1s = 100 x lukc`), /lukc.*luck/);
  });

  it('a name that could be read as something else', () =>
    assertRefused(
      `${HAND}; counter old debt: 0`,
      'unfit-name',
      ...[
        'total',
        'turn points',
        'chips',
        'pair',
        'sixes',
        'old',
        'half time',
        'a b c d',
        'r2d2',
        'two',
      ].map((name) => `counter ${name}: 0`),
      'when you roll: ask for luck from round, square',
      'when you roll: ask for luck from luck, skill',
    ));

  it('an if with no else, but for the last of a line or an option', () =>
    assertRefused(
      LINES,
      'not-understood',
      'meld: 500 if round is 1',
      'when you farkle: gain 1 if luck is 0',
      '1s = (100 if luck is 0) + 1',
      'when you farkle: lose the round',
    ));

  it('a value out of range', () =>
    assertRefused(
      HAND,
      'out-of-range',
      ...[
        'tiles: 1 to 13',
        'tiles: 1 1',
        'weights: 0 1 1 1 1 1',
        'dice to roll: 2 to 1',
        'rolls: 1 - 1',
      ],
      ...[
        'cup: 101 red',
        'column A: top to bottom and bottom to top',
        'tie: the tied play on, then most luck',
      ],
    ));

  it('an effect that comes too late, or cannot be put on others', () =>
    assertRefused(
      LINES,
      'no-effect',
      'when your turn ends: go again',
      'when you keep: the roll does not count',
      'when you score: add 1 to turn points',
      'when your turn starts: farkle',
      'when you lose the round: win the round',
      'when the game ends: miss a turn',
      'when the game ends: make a rival lose 1',
      'when you roll: make each rival farkle',
      'when you roll: make each rival add 1 to turn points',
      'when you roll: cross out a box',
    ));

  it('a line that needs what the game lacks', () => {
    assertRefused(
      HAND,
      'no-effect',
      ...[
        'roll only if luck is 0',
        'keep only if luck is 0',
        'farkles: off',
        'column A: plain',
        'wild: 1',
      ],
      ...[
        'when you keep: gain 1',
        'when you roll: gain tokens',
        'when you roll: gain sum of open tiles',
      ],
      ...[
        'round length: until won',
        'tied losers: play again',
        'winner: last player in',
        'weights: 1 2',
      ],
      ...['die red: 1 2', 'value of 6: 7', 'kitty: 5'],
    );
    assertRefused(`${HAND}; shared counter heat: 0`, 'no-effect', 'winner: most heat');
  });

  it('lines that cannot go together', () => {
    assertRefused(`${LINES}; piggyback: on`, 'conflict', 'dice to roll: 1 to 6');
    assertRefused(`${KINDS}; dice: 1 red, 1 blue`, 'conflict', 'dice to roll: 1');
    assertRefused(LINES, 'conflict', 'round starter: last winner; tied round: the tied play again');
    assertRefused(`${HAND}; tie: the tied play on`, 'conflict', 'when the game ends: gain 1');
    assertRefused(
      'based on: pig; turns: together',
      'conflict',
      ...[
        'hot dice: off',
        'last round: one turn each',
        'round starter: next player',
        'keep: scoring dice',
      ],
      ...['stop only if you started the round', 'when you roll a 2: the roll does not count'],
    );
  });

  it('a game that cannot end', () => {
    assert.deepEqual(
      problemsOf('dice: 1; counter luck: 0; when you roll: add 1 to luck; winner: most luck'),
      ['1 no-end'],
    );
    assert.deepEqual(problemsOf('dice: 1; when you roll a 1: go out'), []);
  });
});
