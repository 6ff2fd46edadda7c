// What a line may need of its game, each with the fault for when the game lacks it.
import {
  fold,
  hasEffect,
  hasFarkles,
  hasTokens,
  scoreboard,
  type Dice,
} from '../../engine/index.ts';
import { quote, type Fault } from '../problem.ts';
import { answerPlaces, counterNames, noSuchCounter } from './counter-names.ts';
import { allOf, type Kind } from './meaning.ts';
import { cellFinder, finder } from './names.ts';
import type { Rules } from './rules.ts';

/** A fault, and the kinds of line whose absence it blames: one of those may just not have been read. */
export type Idle = readonly [...Fault, ...missing: Kind[]];

export type Check = Idle | false | undefined;

/** `met` says whether the game has what the line needs. */
export const needs = (met: unknown, what: string, ...missing: Kind[]): Check =>
  !met && ['no-effect', `It needs ${what}.`, ...missing];

export const lacks = (what: 'box' | 'section' | 'die', name: string): Idle => [
  `no-such-${what}`,
  `There is no ${what} called ${quote(name)}.`,
  what,
];

export const never = (what: string): Idle => [
  'impossible',
  `These dice can never give ${what}.`,
  'dice',
  'faces',
  'die',
  'value of',
];

export function noSuchFace(faces: Dice, { sides }: Rules): Check {
  const stranger = faces.find((face) => !sides.includes(face));
  return (
    stranger !== undefined && [
      'no-such-face',
      `These dice have no ${quote(stranger)}.`,
      'faces',
      'die',
      'dice',
      'cup',
    ]
  );
}

export interface Needs {
  readonly rules: Rules;
  readonly lines: Check;
  readonly hand: Check;
  readonly turnScores: Check;
  readonly points: Check;
  readonly farkles: Check;
  readonly tokens: Check;
  readonly kitty: Check;
  readonly rivals: Check;
  /** That one player can do better in a round than another. */
  readonly roundsDecided: Check;
  readonly counters: readonly string[];
  readonly answers: ReadonlyMap<string, number>;
  /** These give a place on the sheet, or -1. A `cell` may also be named with its column. */
  box(name: string): number;
  cell(name: string): number;
  counter(name: string): Check;
  ownCounter(name: string): Check;
}

export function needsOf(rules: Rules): Needs {
  const { scoring, statements } = rules;
  const { shows } = scoreboard(rules);
  const lines = needs(scoring.kind === 'lines', 'scoring lines, such as “1s = 100”', 'line');
  const turnScores = needs(
    scoring.kind !== 'none',
    'turns that score',
    'line',
    'box',
    'score',
    'hand',
  );
  const tokens = needs(hasTokens(rules), '“tokens”', 'tokens', 'kitty');
  const counters = counterNames(statements);
  const declared = new Map(
    allOf(statements, 'counter').map(({ left, value }) => [fold(left), value]),
  );
  const counter = (name: string): Check =>
    !declared.has(fold(name)) && [...noSuchCounter(name, counters), 'counter'];
  return {
    rules,
    lines,
    hand: needs(scoring.kind === 'hand', 'a “score” line', 'score', 'hand'),
    turnScores,
    points: !shows.includes('total') && turnScores,
    farkles: !hasFarkles(rules) && (lines || needs(false, 'farkles, which are off', 'when')),
    tokens,
    kitty: tokens || needs(shows.includes('kitty'), 'a line that feeds the kitty', 'when', 'ante'),
    rivals: needs(rules.players.max !== 1, 'more than one player'),
    roundsDecided: !hasEffect(rules, 'win round') && turnScores,
    counters,
    answers: answerPlaces(statements),
    box: finder(
      scoring.kind === 'sheet' ? allOf(statements, 'box').map(({ left }) => ({ name: left })) : [],
    ),
    cell: cellFinder(scoring.kind === 'sheet' ? scoring.boxes : []),
    counter,
    ownCounter: (name) =>
      counter(name) ||
      needs(!declared.get(fold(name))!.shared, `each player to have their own ${quote(name)}`),
  };
}
