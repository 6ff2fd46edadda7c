import type { Dice, Face, Keeping, Occasion, Pattern, Program } from '../../engine/index.ts';
import type { Place } from '../problem.ts';
import type { Amount, Condition, Effect, Option } from './terms.ts';

/** What may stand after the sign, for each setting. */
export interface Settings {
  'based on': string;
  game: string;
  note: string;
  'call a farkle': string;
  players: Program['players'];
  turns: 'one at a time' | 'together';
  dice: number;
  /** `dice: 4 white, 1 black`. */
  'dice set': KindCounts;
  cup: KindCounts;
  faces: Dice;
  weights: readonly number[];
  wild: Face;
  /** An amount that is a plain number is given as one, here and in `meld`, `minimum` and `target`. */
  rolls: number | Amount;
  tokens: number;
  kitty: number;
  tiles: readonly number[];
  'dice to roll': 'all' | 'one per token' | { readonly fewest?: Amount; readonly most: Amount };
  keep: Keeping;
  farkles: 'on' | 'off';
  qualify: { readonly dice: Dice; readonly inOrder: boolean };
  score: Amount;
  'joker box': string;
  joker: 'forced' | 'free' | 'off';
  'joker bonus': number;
  meld: number | Amount;
  minimum: number | Amount;
  'hot dice': 'optional' | 'forced' | 'off';
  insurance: 'on';
  piggyback: 'on' | 'once melded';
  greedy: 'on';
  'buck up': 'on';
  'negative totals': 'on';
  ante: number;
  'round length': 'one turn each' | 'until won';
  'round starter': Program['rounds']['starter'];
  'round winner': 'highest score' | 'lowest score';
  'tied round': 'nobody wins' | 'shared' | 'split or ride' | 'the tied play again';
  'tied losers': 'all lose' | 'play again';
  /** A number is `first to win 3 rounds`. */
  winner:
    | 'highest total'
    | 'lowest total'
    | 'most rounds won'
    | 'most tokens'
    | 'last player with tokens'
    | 'holder of the last token'
    | 'last player in'
    | ByCounter
    | number;
  rounds: number | 'until called';
  /** The least total that reaches it: `more than 10,000` is 10001. */
  target: { readonly points: number | Amount; readonly exact: boolean };
  knock: 'automatic' | 'optional';
  'last round':
    | 'one turn each'
    | 'roll until ahead'
    | 'one roll each'
    | 'finish the round'
    | 'none'
    | 'until the lead holds';
  /** `shared` only ever stands alone, and `the tied play on` last. */
  tie: readonly TieBreak[];
  example: Example;
}

export type KindCounts = readonly { readonly count: number; readonly name: string }[];

/** `most lives`, `fewest lives`. */
export interface ByCounter {
  readonly most: boolean;
  readonly counter: string;
}

export type TieBreak =
  | 'first to get there'
  | 'last to get there'
  | 'highest total'
  | ByCounter
  | 'the tied play on'
  | 'shared';

export interface CounterStart {
  readonly start: number;
  readonly each?: 'turn' | 'round';
  readonly shared?: boolean;
  readonly hidden?: boolean;
}

/** A number is `x 2`. `plain` only ever stands alone. */
export type ColumnWay = 'plain' | 'top to bottom' | 'bottom to top' | 'first roll only' | number;

export interface Example {
  readonly dice: Dice;
  readonly box?: string;
  readonly points: number | 'farkle';
}

export interface When {
  readonly on: Occasion;
  /** `3 times in a row`. */
  readonly inARow?: number;
  /** `3 or more times`. */
  readonly fromTime?: number;
  readonly if?: Condition;
}

/** The lines that have more than a setting's name on the left: what is there, and what follows. */
interface Lines {
  line: [Pattern, Amount];
  die: [string, Dice];
  'weights of': [string, readonly number[]];
  'value of': [Face, number];
  counter: [string, CounterStart];
  hand: [string, readonly Option[]];
  box: [string, readonly Option[]];
  column: [string, readonly ColumnWay[]];
  section: [string, string];
  bonus: [string, { readonly points: number; readonly section: string; readonly reaches: number }];
  /** Also a `for each` line, and a button. */
  when: [When, readonly Effect[]];
  /** The condition is absent from `stop only if: off`. */
  'stop only if': [Condition | undefined, 'on'];
  'roll only if': [Condition | undefined, 'on'];
  'keep only if': [Condition | undefined, 'on'];
}

export type GuardKind = 'stop only if' | 'roll only if' | 'keep only if';

export const isGuard = <M extends { readonly kind: Kind }>(
  meaning: M,
): meaning is M & { readonly kind: GuardKind } => meaning.kind.endsWith(' only if');

type Sides = Lines & { [Name in keyof Settings]: [undefined, Settings[Name]] };

export type Kind = keyof Sides;

/** What a statement says. With `Off` as null, its value may be `off`. */
export type Meaning<Off = never> = {
  [K in Kind]: { readonly kind: K; readonly left: Sides[K][0]; readonly value: Sides[K][1] | Off };
}[Kind];

export type Statement<Off = never> = Meaning<Off> & {
  /** For a line of a built-in game, the place of `based on`. */
  readonly place: Place;
  /** Whether it came from beneath the text at hand, and may be dropped. */
  inherited?: boolean;
};

export type StatementOf<K extends Kind> = Extract<Statement, { kind: K }>;

export type MeaningOf<K extends Kind> = Extract<Meaning, { kind: K }>;

export const allOf = <S extends Meaning, K extends Kind>(
  statements: readonly S[],
  kind: K,
): Extract<S, { kind: K }>[] =>
  statements.filter((statement): statement is Extract<S, { kind: K }> => statement.kind === kind);

export type Values = Partial<Settings>;

/** The last value of each setting. A set of dice also says how many there are. */
export const valuesOf = (statements: readonly Meaning<null>[]): Values =>
  Object.fromEntries(
    statements.flatMap(({ kind, value }): [Kind, unknown][] => [
      [kind, value ?? undefined],
      ...(kind === 'dice set' ? [['dice', diceIn(value!)] as [Kind, number]] : []),
    ]),
  );

export const diceIn = (set: KindCounts): number => set.reduce((all, { count }) => all + count, 0);

/** Every object within a statement's two sides: alternatives, groups, terms, effects, tests. */
export function partsOf({ left, value }: Meaning<null>): Record<string, unknown>[] {
  const parts = [{ left, value }] as Record<string, unknown>[];
  for (const part of parts)
    for (const inner of Object.values(part))
      if (inner && typeof inner === 'object') parts.push(inner as Record<string, unknown>);
  return parts;
}

/** Whether any part of a statement is of one of these kinds: a term, a test, an effect or an event. */
export const mentions = (meaning: Meaning<null>, ...kinds: string[]): boolean =>
  partsOf(meaning).some(({ kind }) => kinds.includes(kind as string));
