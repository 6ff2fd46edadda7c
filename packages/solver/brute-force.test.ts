import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scoreboard, seededDice, sorted, start, type State } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { finish, solve, turnProfile, type Goal } from './index.ts';
import {
  holdsToRoll,
  search,
  turnKey,
  type Question,
  type Searched,
} from './testing/brute-force.ts';
import { assertNear, position, randomRules, rulesOf, solved } from './testing/rules.ts';

/** A longer run: SOLVER_RULES=500 node --import tsx --test packages/solver/brute-force.test.ts */
const COUNT = Number(process.env.SOLVER_RULES ?? 10);
const seeded = (name: string) => seededDice(`${name} ${COUNT}`);

/** The solver's moves must lie between the values with the best and the worst at the cut-off. */
function compare(found: Searched, goal: Goal, [worst, best]: number[], gap: number, samples = 5) {
  const rules = found.states[0]!.program as Rules;
  const [lower, upper] = [found.values(worst!), found.values(best!)];
  const random = seededDice(found.states.length);
  for (let sample = 0; sample < samples; sample++) {
    const at = sample && random(Math.ceil(found.states.length / (sample % 2 ? 8 : 1)));
    const from = found.states[at]!;
    const result = finish(solve(rules, { goal, from }));
    // Where neither player will bank again, brute force stays at the even chance that it began with.
    if (!result.ok && result.code === 'never-ends' && goal === 'win') {
      assertNear(lower(at)[0]!.value, 0.5, 1e-3);
      continue;
    }
    assert.ok(result.ok);
    const { exact, moves, inTheWay } = result;
    const what = `${rules.lines.join('; ')} at ${JSON.stringify([from.players, from.current, from.turn])}`;
    assert.ok(exact, `${inTheWay?.line} in ${what}`);
    if (!holdsToRoll(from)) assert.equal(moves!.length, lower(at).length, what);
    lower(at).forEach(({ move, value: least }, index) => {
      const most = upper(at)[index]!.value;
      const own = moves!.find((each) => JSON.stringify(each.move) === JSON.stringify(move))!.value;
      const value = goal === 'win' && from.current ? 1 - own : own;
      assertNear(
        value,
        (least + most) / 2,
        (most - least) / 2 + 1e-7,
        `${JSON.stringify(move)}: ${what}`,
      );
      if (!at) assert.ok(most - least < gap, `the search was cut off too soon: ${what}`);
    });
  }
}

const LINES = [
  ['dice: 1', 'dice: 2', 'dice: 2', 'dice: 3'],
  ['faces: 1 2 x x', 'faces: 1 2 3 4 x', 'faces: 1 2 2 x y y'],
  ['1s = 1', '1s = 2', '1s = 3'],
  ['', '2s = 1', '2s = 2', '2s = 0'],
  [
    '',
    '',
    'two 2s = 5',
    'two 1s on the first roll = 7',
    'pair in 2 dice = 0',
    'no score in 2 dice = 1',
  ],
  ['', '', 'keep: all scoring dice'],
  ['', '', 'hot dice: forced', 'hot dice: off'],
  ['', '', '', 'rolls: 2', 'rolls: 4'],
  ['', '', 'minimum: 3'],
  ['', 'meld: 4'],
  ['', '', '', 'when you roll two 1s: farkle'],
];
const CONDITIONS = [
  'stop only if turn points are a multiple of 2',
  'stop only if dice left are at most 1 or turn points are at least 5',
  'stop only if turn points are at most 4',
];

function oneTurn(rules: Rules, cutAt: number): Question {
  const lowest = scoreboard(rules).lowestWins;
  const hands = rules.scoring.kind !== 'lines';
  return {
    key: (state) =>
      `${turnKey(state, !!rules.rolls)} ${hands && [sorted(state.turn.held), '', sorted(state.turn.loose), state.turn.rolled]}`,
    ends(state, events) {
      const end = events.find((event) => event.type === 'turn end');
      return end ? end.points : state.turn.points > cutAt ? NaN : undefined;
    },
    wantsMore: () => !lowest,
  };
}

test('a turn with scoring lines agrees with brute force, in every position tried', () => {
  const extras = [
    ['', '', ...CONDITIONS],
    ['', 'insurance: on'],
    ['rounds: 3'],
    ['', '', '', '', 'winner: lowest total'],
  ];
  for (const rules of randomRules(2 * COUNT, seeded('turn'), [...LINES, ...extras])) {
    const opening = position(rules, 'adjust Ann melded');
    const found = search(opening, oneTurn(rules, 70));
    compare(found, 'turn', [0, 200], 0.05);
    const { value } = solved(rules, { goal: 'turn' });
    assertNear(value, solved(rules, { goal: 'turn', from: opening }).value, 1e-8);
    const { mean, spread } = finish(turnProfile(rules))!;
    assertNear(mean, value, 1e-7, rules.lines.join('; '));
    assertNear(
      spread.reduce((all, { chance }) => all + chance, 0),
      1,
      1e-9,
    );
  }
});

test('insurance is taken where it pays', () => {
  const text = 'dice: 2; faces: 1 x x x x; 1s = 9; hot dice: forced; rounds: 3';
  const rules = rulesOf(`${text}; insurance: on`);
  const from = position(rules, 'roll 1 1; keep 1 1');
  assert.deepEqual(solved(rules, { goal: 'turn', from }).moves![0]!.move, { type: 'insure' });
  assert.ok(solved(rules, { goal: 'turn' }).value > solved(rulesOf(text), { goal: 'turn' }).value);
  compare(search(position(rules, ''), oneTurn(rules, 200)), 'turn', [0, 400], 1e-6, 20);
  assertNear(finish(turnProfile(rules))!.mean, solved(rules, { goal: 'turn' }).value, 1e-9);
});

test('a fresh turn, whose halves are rounded up to rule insurance out, is worth the same unrounded', () => {
  const gains = ['1 x x x x x x x', '1 x x x x x', '1 x x x', '1 x'].map((faces) => {
    const text = `dice: 2; faces: ${faces}; 1s = 75; hot dice: forced; minimum: 70; rounds: 3`;
    const rules = rulesOf(`${text}; insurance: on`);
    const { value } = solved(rules, { goal: 'turn' });
    assertNear(value, solved(rules, { goal: 'turn', from: position(rules, '') }).value, 1e-7);
    return value - solved(rulesOf(text), { goal: 'turn' }).value > 1e-6;
  });
  assert.ok(gains.includes(true) && gains.includes(false), gains.join());
});

test('a hand, and a turn on a sheet, agree with brute force', () => {
  const lists = [
    ['dice: 2', 'dice: 3', 'dice: 3'],
    ['faces: 1 to 4', 'faces: 1 2 2 3', 'faces: 1 2 5 x'],
    [
      'keep: any dice',
      'keep: any dice',
      'keep: at least one die',
      'keep: exactly one die',
      'keep: nothing',
    ],
    ['', 'rolls: 1', 'rolls: 2', 'rolls: 3'],
    [
      'score: sum of all dice - sum of 2s',
      'score: sum of the other dice; qualify: 1',
      'score: sum of the other dice; qualify: 2 then 1',
      'box A: sum of 1s; box B: pair = 4, or pair on the first roll = 9',
      'box A: sum of 2s; box B: pair in 2 dice = 7',
    ],
    ['', '', 'when you roll two 1s: farkle'],
    ['', 'rounds: 3'],
    ['', '', 'winner: lowest total'],
  ];
  for (const rules of randomRules(2 * COUNT, seeded('hand'), lists))
    compare(search(start(rules, ['Ann']), oneTurn(rules, Infinity)), 'turn', [0, 0], 1e-9);
});

function firstSeatWins(rules: Rules, cutAt: number): Question {
  const seats = (state: State) =>
    state.players.map(({ total, counters, tokens, played, roundScore }) => [
      total,
      counters.melded,
      counters.knocked,
      ...(rules.tokens ? [tokens, played, roundScore] : []),
    ]);
  return {
    key: (state) =>
      [
        turnKey(state, !!rules.rolls),
        state.current,
        state.starter,
        rules.settings.rounds && state.round,
        ...seats(state),
      ].join(),
    ends: ({ winners, turn }) =>
      winners ? +winners.includes('Ann') / winners.length : turn.points > cutAt ? NaN : undefined,
    wantsMore: ({ current }) => !current,
  };
}

test('a race of two players agrees with brute force, in every position tried', () => {
  const extras = [
    ['', '', '', '', CONDITIONS[0]!, CONDITIONS[1]!],
    ['target: 4', 'target: more than 4'],
    ['none', 'one turn each', 'one turn each', 'roll until ahead', 'one roll each'].map(
      (kind) => `last round: ${kind}`,
    ),
    ['', 'tie: shared'],
    [
      '',
      '',
      '',
      'when you farkle with 1 dice: lose all points',
      'when you farkle: lose 6',
      'when you roll three 1s: win the game',
    ],
  ];
  const small = [
    ['dice: 1', 'dice: 2', 'dice: 2'],
    ['faces: 1 2 x y z', 'faces: 1 2 x x x y'],
    ...LINES.slice(2),
  ];
  // Where hardly any turn scores, brute force takes millions of passes.
  const lively = (rules: Rules) => solved(rules, { goal: 'turn' }).value > 0.2;
  for (const rules of randomRules(2 * COUNT, seeded('win'), [...small, ...extras])
    .filter(lively)
    .slice(0, COUNT))
    compare(search(start(rules, ['Ann', 'Bob']), firstSeatWins(rules, 20)), 'win', [0, 1], 0.02);
});

test('a race with keeps that pay nothing agrees with brute force', () => {
  const rules = rulesOf(
    'dice: 2; faces: 1 2 x x x y; 1s = 1; 2s = 0; no score in 2 dice = 1; minimum: 3; target: 6; last round: none',
  );
  compare(search(start(rules, ['Ann', 'Bob']), firstSeatWins(rules, 20)), 'win', [0, 1], 0.02);
});

test('exact targets, guards on the total and rolls that win agree with brute force', () => {
  for (const ending of [
    'target: exactly 7',
    'target: exactly 7; hot dice: forced; meld: 3; stop only if new total is not 6',
    'target: 5; last round: none; stop only if total is at least 2 or turn points are at least 3',
    'target: 4; when you roll two 2s: win the game',
  ]) {
    const rules = rulesOf(`dice: 2; faces: 1 2 x y z; 1s = 1; 2s = 2; ${ending}`);
    compare(
      search(start(rules, ['Ann', 'Bob']), firstSeatWins(rules, 13)),
      'win',
      [0, 1],
      0.005,
      12,
    );
  }
});

test('token games agree with brute force', () => {
  const lists = [
    ['dice: 1', 'dice: 2'],
    ['faces: L C R dot', 'faces: L C R R dot'],
    ['tokens: 1', 'tokens: 2'],
    ['', 'dice to roll: one per token'],
    ['for each L: pass a token left; for each C: put a token in the kitty'],
    ['', 'for each R: pass a token right', 'when you roll two Rs: take the kitty'],
    [
      'winner: last player with tokens',
      'winner: holder of the last token',
      'winner: most tokens; rounds: 3',
    ],
    ['', '', 'round starter: next player'],
  ];
  for (const rules of randomRules(COUNT, seeded('tokens'), lists)) {
    const found = search(start(rules, ['Ann', 'Bob', 'Cy']), firstSeatWins(rules, 0));
    const values = found.values(0);
    for (const at of [0, found.states.length >> 1]) {
      const { value, seats, exact } = solved(rules, { goal: 'win', from: found.states[at]! });
      assert.ok(exact);
      assertNear(value, values(at)[0]!.value, 1e-8, rules.lines.join('; '));
      assertNear(
        seats!.reduce((all, chance) => all + chance),
        1,
        1e-9,
      );
    }
  }
});
