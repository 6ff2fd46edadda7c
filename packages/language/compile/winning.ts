// Rounds, the ante, the target and its knock, and who wins.
import type { Action, Effect, Expression, Measure, Rule } from '../../engine/index.ts';
import type { ByCounter, Settings, TieBreak } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';
import { needing } from './banking.ts';
import {
  and,
  atLeast,
  counter,
  equal,
  minus,
  not,
  or,
  over,
  plus,
  set,
  value,
} from './notation.ts';
import { BEST_RIVAL, TARGET, TOKENS, TOTAL } from './notation.ts';
import { nothing, type Compilers, type Piece } from './piece.ts';
import { counterKey } from './terms.ts';

/** How many knocks there have been; the last that a player has had their turn after; their own last. */
export const KNOCKS = counter('knocks', 'shared');
const ANSWERED = counter('answered');
const KNOCKED = counter('knocked');
const SPLIT = counter('split', 'shared');

const CHASING = not(equal(ANSWERED, KNOCKS));
const HOLDERS: Expression = { kind: 'sum for all', of: atLeast(TOKENS, 1) };
const STILL_IN: Expression = { kind: 'still in' };
const WINNERS: Expression = { kind: 'winners' };

const TAKES_KITTY: Rule = {
  on: { kind: 'game won' },
  if: equal(WINNERS, 1),
  effects: [{ kind: 'move tokens', from: 'kitty', to: 'you' }],
};

/** Who has a turn coming once somebody has knocked. */
const HAS_TURN: Record<Settings['last round'], Expression> = {
  'one turn each': CHASING,
  'roll until ahead': CHASING,
  'one roll each': CHASING,
  'until the lead holds': CHASING,
  'finish the round': not({ kind: 'played' }),
  none: value(0),
};

const MEASURES: Record<Extract<Settings['winner'], string>, Measure> = {
  'highest total': 'total',
  'lowest total': 'total',
  'most rounds won': 'roundsWon',
  'most tokens': 'tokens',
  'last player with tokens': 'tokens',
  'holder of the last token': 'tokens',
  'last player in': 'total',
};

/** What players are ranked by. */
export const measureOf = (winner: Settings['winner']): Measure =>
  typeof winner === 'string'
    ? MEASURES[winner]
    : typeof winner === 'number'
      ? 'roundsWon'
      : 'total';

const byCounter = ({ most, counter: name }: ByCounter): Expression =>
  most ? counter(counterKey(name)) : minus(0, counter(counterKey(name)));

const SINCE: Expression = { kind: 'since' };

const TIE_BREAKS: Record<Extract<TieBreak, string>, Expression[]> = {
  'first to get there': [minus(0, SINCE)],
  'last to get there': [SINCE],
  'highest total': [TOTAL],
  'the tied play on': [],
  shared: [],
};

export function rankingOf({ winner, tie }: InForce): Expression[] {
  const breaks = tie.flatMap((by) => (typeof by === 'string' ? TIE_BREAKS[by] : byCounter(by)));
  if (winner === 'last player in') return breaks;
  if (typeof winner === 'object') return [byCounter(winner), ...breaks];
  return [winner === 'lowest total' ? minus(0, TOTAL) : { kind: measureOf(winner) }, ...breaks];
}

const yours = (of: Expression): Expression => ({ kind: 'yours', of });

/** Whether no rival is above the player, and none who is level got there later. */
const LATEST_AT_THE_TOP = and(
  atLeast(TOTAL, BEST_RIVAL),
  not({
    kind: 'most for a rival',
    of: and(equal(TOTAL, yours(TOTAL)), atLeast(SINCE, yours(SINCE))),
  }),
);

const answer = (name: Action['name'], offered: Action['offered'], effects: Effect[]): Action => ({
  name,
  offered,
  guards: [],
  effects,
});

export const WINNING: Compilers<
  'ante' | 'tied round' | 'winner' | 'rounds' | 'target' | 'knock' | 'last round'
> = {
  ante: ({ value: ante }, line) => ({
    rules: [
      {
        on: { kind: 'round begins' },
        effects: [{ kind: 'move tokens', from: 'you', to: 'kitty', amount: value(ante) }],
        line,
      },
      {
        on: { kind: 'round won' },
        effects: [
          {
            kind: 'move tokens',
            from: 'kitty',
            to: 'you',
            amount: over({ kind: 'kitty' }, WINNERS),
          },
        ],
      },
    ],
  }),

  'tied round': ({ value: tied }) =>
    tied === 'split or ride'
      ? {
          counters: [SPLIT],
          rules: [{ on: { kind: 'tie' }, effects: [{ kind: 'ask', question: 'tie' }] }],
          actions: [
            answer('split', 'tie', [set(SPLIT, 1)]),
            answer('ride', 'tie', [set(SPLIT, 0)]),
          ],
          tiesShared: SPLIT,
        }
      : { tiesShared: value(+(tied === 'shared')) },

  winner({ value: winner }, _, { ante, kitty }): Piece {
    if (typeof winner === 'number')
      return { afterRound: { kind: 'sum for all', of: atLeast({ kind: 'roundsWon' }, winner) } };
    // None left ends the game too, unless a full kitty is how it starts.
    const lastOne = kitty ? equal : atLeast;
    const atOnce = lastOne(1, { kind: 'sum for all', of: TOKENS });
    if (winner === 'holder of the last token')
      return { rules: [TAKES_KITTY], atOnce, outright: atOnce };
    if (winner !== 'last player with tokens') return {};
    const afterRound = equal(HOLDERS, 1);
    const afterTurn = ante ? undefined : lastOne(1, HOLDERS);
    return { rules: [TAKES_KITTY], afterRound, afterTurn, outright: afterTurn ?? afterRound };
  },

  rounds: ({ value: rounds }) =>
    rounds === 'until called'
      ? { whenCalled: true }
      : { afterRound: equal({ kind: 'round' }, rounds) },

  target({ value: { exact } }, _, { knock, tie, 'last round': lastRound }) {
    const asks = knock === 'optional';
    const knocking = [KNOCKS, ANSWERED, KNOCKED].map((each) => set(each, plus(KNOCKS, 1)));
    if (asks || lastRound !== 'none') knocking.push({ kind: 'announce', event: 'knock' });
    const on = { kind: 'turn over' } as const;
    const answered = { if: KNOCKS, effects: [set(ANSWERED, KNOCKS)] };
    const rules: Rule[] = [
      { on, ...answered },
      { on: { kind: 'passed over' }, ...answered },
      {
        on,
        if: and((exact ? equal : atLeast)(TOTAL, TARGET), not(KNOCKS), STILL_IN),
        effects: asks ? [{ kind: 'ask', question: 'knock' }] : knocking,
      },
    ];
    const leads =
      tie[0] === 'last to get there' ? LATEST_AT_THE_TOP : not(atLeast(BEST_RIVAL, TOTAL));
    if (lastRound === 'until the lead holds')
      rules.push({ on, if: and(KNOCKS, STILL_IN, leads), effects: knocking });
    if (tie.includes('the tied play on'))
      rules.push({ on: { kind: 'overtime' }, effects: [set(KNOCKS, 0)] });
    return {
      counters: [KNOCKS, ANSWERED, KNOCKED],
      rules,
      actions: asks
        ? [
            answer('knock', 'knock', knocking),
            answer('play on', 'knock', [{ kind: 'announce', event: 'play on' }]),
          ]
        : [],
      hasTurn: or(not(KNOCKS), HAS_TURN[lastRound]),
      badges: [
        { name: 'knocked', if: and(KNOCKS, equal(KNOCKED, KNOCKS)) },
        { name: 'chasing', if: and(KNOCKS, STILL_IN, HAS_TURN[lastRound]) },
        { name: 'last round', if: KNOCKS, shared: true },
      ],
    };
  },

  knock: nothing,

  'last round': ({ value: lastRound }) =>
    lastRound === 'roll until ahead'
      ? { bankGuards: [needing('ahead', minus(plus(BEST_RIVAL, 1), TOTAL), not(KNOCKS))] }
      : lastRound === 'one roll each'
        ? { fewerRolls: and(KNOCKS, 1) }
        : {},
};
