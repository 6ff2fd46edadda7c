import type {
  Amount,
  Banking,
  Box,
  Condition,
  Dice,
  Effect,
  Ending,
  Example,
  Keeping,
  Pattern,
  Rounds,
  Rules,
  Target,
  Trigger,
} from '../../engine/index.ts';
import type { Place } from '../problem.ts';

/** What may stand after the sign, for each setting. */
export interface Settings {
  'based on': string;
  game: string;
  note: string;
  'call a farkle': string;
  players: Rules['players'];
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
  'hot dice': Banking['hotDice'];
  insurance: 'on';
  piggyback: Banking['piggyback'];
  greedy: 'on';
  'buck up': 'on';
  'negative totals': 'on';
  ante: number;
  'round starter': Rounds['starter'];
  'round winner': NonNullable<Rounds['winner']>;
  'tied round': Rounds['tied'];
  /** A number is `first to win 3 rounds`. */
  winner: Ending['winner'] | number;
  rounds: NonNullable<Ending['rounds']>;
  target: Pick<Target, 'points' | 'exact'>;
  knock: Target['knock'];
  'last round': Target['lastRound'];
  tie: Ending['tie'];
  example: Example;
}

export type When = Pick<Trigger, 'on' | 'inARow' | 'fromTime'>;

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

export const allOf = <K extends Kind>(
  statements: readonly Statement[],
  kind: K,
): StatementOf<K>[] =>
  statements.filter((statement): statement is StatementOf<K> => statement.kind === kind);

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
