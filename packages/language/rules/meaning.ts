import type { Amount, Box, Dice, Keeping, Occasion, Pattern, Program } from '../../engine/index.ts';
import type { Place } from '../problem.ts';

/** What may stand after the sign, for each setting. */
export interface Settings {
  'based on': string;
  game: string;
  note: string;
  'call a farkle': string;
  players: Program['players'];
  dice: number;
  faces: Dice;
  rolls: number;
  tokens: number;
  'dice to roll': 'all' | 'one per token';
  keep: Keeping;
  qualify: { readonly dice: Dice; readonly inOrder: boolean };
  score: Amount;
  'joker box': string;
  joker: 'forced' | 'free' | 'off';
  'joker bonus': number;
  meld: number;
  minimum: number;
  'hot dice': 'optional' | 'forced' | 'off';
  insurance: 'on';
  piggyback: 'on' | 'once melded';
  greedy: 'on';
  'buck up': 'on';
  'negative totals': 'on';
  ante: number;
  'round starter': Program['rounds']['starter'];
  'round winner': 'highest score' | 'lowest score';
  'tied round': 'nobody wins' | 'shared' | 'split or ride';
  /** A number is `first to win 3 rounds`. */
  winner:
    | 'highest total'
    | 'lowest total'
    | 'most rounds won'
    | 'most tokens'
    | 'last player with tokens'
    | 'holder of the last token'
    | number;
  rounds: number | 'until called';
  /** The least total that reaches it: `more than 10,000` is 10001. */
  target: { readonly points: number; readonly exact: boolean };
  knock: 'automatic' | 'optional';
  'last round':
    | 'one turn each'
    | 'roll until ahead'
    | 'one roll each'
    | 'finish the round'
    | 'none'
    | 'until the lead holds';
  tie: 'first to get there' | 'shared';
  example: Example;
}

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
}

export type Effect =
  | { readonly kind: 'gain' | 'lose'; readonly amount: Amount }
  | {
      readonly kind:
        | 'lose all'
        | 'farkle'
        | 'win'
        | 'send back'
        | 'pass left'
        | 'pass right'
        | 'feed kitty'
        | 'take token'
        | 'take kitty';
    };

/** Clauses joined by `or`, each of them tests joined by `and`. */
export type Condition = readonly (readonly Test[])[];

export type Quantity = 'turn points' | 'total' | 'new total' | 'dice kept' | 'dice left';

/** Every comparison is a range, both ends included: `more than 5` is `min: 6`, and `5` sets both. */
export interface Test {
  readonly quantity: Quantity;
  readonly not?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly multipleOf?: number;
}

/** The lines that have more than a setting's name on the left: what is there, and what follows. */
interface Lines {
  line: [Pattern, Amount];
  box: [string, Box['options']];
  section: [string, string];
  bonus: [string, { readonly points: number; readonly section: string; readonly reaches: number }];
  when: [When, readonly Effect[]];
  /** The condition is absent from `stop only if: off`. */
  'stop only if': [Condition | undefined, 'on'];
}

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

/** The last value of each setting. */
export const valuesOf = (statements: readonly Meaning<null>[]): Values =>
  Object.fromEntries(statements.map(({ kind, value }) => [kind, value ?? undefined]));

/** Every object within a statement's two sides: alternatives, groups, terms, effects, tests. */
export function partsOf({ left, value }: Meaning<null>): Record<string, unknown>[] {
  const parts = [{ left, value }] as Record<string, unknown>[];
  for (const part of parts)
    for (const inner of Object.values(part))
      if (inner && typeof inner === 'object') parts.push(inner as Record<string, unknown>);
  return parts;
}
