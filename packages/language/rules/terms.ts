// What statements are made of: amounts, conditions and effects.
import type { Arithmetic, Face, Pattern } from '../../engine/index.ts';

/** The terms that are nothing but their words. */
export type PlainTerm =
  | 'face'
  | 'sum'
  | 'sum of all'
  | 'sum of others'
  | 'highest die'
  | 'lowest die'
  | 'times'
  | 'round'
  | 'total'
  | 'tokens'
  | 'seat'
  | 'turn points'
  | 'new total'
  | 'dice kept'
  | 'dice left'
  | 'round score'
  | 'rolls made'
  | 'kitty'
  | 'players'
  | 'open tiles';

export type Amount =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: PlainTerm }
  | { readonly kind: 'sum of' | 'number of'; readonly face: Face }
  /** `number of dice showing AMOUNT`. */
  | { readonly kind: 'showing'; readonly amount: Amount }
  /** `three of a kind` as an amount. */
  | { readonly kind: 'alike'; readonly size: number }
  | { readonly kind: 'counter'; readonly counter: string }
  /** One that an `ask` offers, for its place in the list. */
  | { readonly kind: 'word'; readonly word: string }
  | { readonly kind: 'box'; readonly box: string }
  | { readonly kind: Arithmetic; readonly left: Amount; readonly right: Amount }
  /** Only the last `if` of a scoring line, or of an option, may have no `else`. */
  | {
      readonly kind: 'if';
      readonly amount: Amount;
      readonly if: Condition;
      readonly else?: Amount;
    };

/** One way for a box or a hand to pay. Without a pattern it takes any dice. */
export interface Option {
  readonly pattern?: Pattern;
  readonly amount: Amount;
}

/** Clauses joined by `or`, each of them tests joined by `and`. */
export type Condition = readonly (readonly Test[])[];

export type Test =
  | Comparison
  | { readonly kind: 'have'; readonly pattern: Pattern; readonly not?: boolean }
  /** `you started the round`. */
  | { readonly kind: 'started' };

export interface Comparison {
  readonly kind: 'is';
  readonly subject: Amount;
  readonly not?: boolean;
  readonly how:
    'equal' | 'at least' | 'at most' | 'more than' | 'less than' | 'a multiple of' | 'from';
  readonly amount: Amount;
  /** With `from`. */
  readonly upTo?: Amount;
}

/** A comparison with plain numbers, both ends included: `more than 5` is `min: 6`, and `5` sets both. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly multipleOf?: number;
}

export function rangeOf({ how, amount, upTo = amount }: Comparison): Range | undefined {
  if (amount.kind !== 'number' || upTo.kind !== 'number') return undefined;
  const { value } = amount;
  return {
    equal: { min: value, max: value },
    from: { min: value, max: upTo.value },
    'at least': { min: value },
    'more than': { min: value + 1 },
    'at most': { max: value },
    'less than': { max: value - 1 },
    'a multiple of': { multipleOf: value },
  }[how];
}

export type Who =
  | { readonly kind: 'each rival' | 'a rival' | 'next player' | 'previous player' }
  | { readonly kind: 'leader' | 'lowest player' | 'round winner' | 'round loser' }
  /** The subject is the rival's, and the amounts are the player's. */
  | { readonly kind: 'whose'; readonly test: Comparison };

export type Effect =
  | { readonly kind: 'gain' | 'lose'; readonly amount: Amount }
  /** With no counter, it is the turn points that change. */
  | { readonly kind: 'add' | 'take' | 'set'; readonly counter?: string; readonly amount: Amount }
  | {
      readonly kind: 'ask';
      readonly counter: string;
      readonly amount: Amount;
      readonly upTo: Amount;
    }
  | { readonly kind: 'ask word'; readonly counter: string; readonly words: readonly string[] }
  /** The amount is of tokens. `draw tokens` takes them from the kitty. */
  | {
      readonly kind: 'pass left' | 'pass right' | 'feed kitty' | 'draw tokens';
      readonly amount: Amount;
    }
  | { readonly kind: 'take tokens' | 'give tokens'; readonly amount: Amount; readonly who: Who }
  | { readonly kind: 'make'; readonly who: Who; readonly effect: Effect }
  | { readonly kind: 'lose all' | 'farkle' | 'win' | 'send back' | 'take kitty' }
  /** `reroll` is "the roll does not count". */
  | { readonly kind: 'go again' | 'reroll' | 'miss' | 'cross out' }
  | { readonly kind: 'go out' | 'go out safe' | 'win round' };

export const amountsIn = (condition: Condition = []): Amount[] =>
  condition
    .flat()
    .flatMap((test) => (test.kind === 'is' ? [test.subject, test.amount, test.upTo ?? []] : []))
    .flat();

/** The amounts directly within an amount, those of its condition included. */
export function operandsOf(amount: Amount): Amount[] {
  if ('left' in amount) return [amount.left, amount.right];
  if (amount.kind === 'showing') return [amount.amount];
  if (amount.kind !== 'if') return [];
  return [amount.amount, ...(amount.else ? [amount.else] : []), ...amountsIn(amount.if)];
}

/** Its own amounts, and those of its WHO. */
export const amountsOfEffect = (effect: Effect): Amount[] => [
  ...('amount' in effect ? [effect.amount] : []),
  ...('upTo' in effect ? [effect.upTo] : []),
  ...('who' in effect && effect.who.kind === 'whose' ? amountsIn([[effect.who.test]]) : []),
  ...(effect.kind === 'make' ? amountsOfEffect(effect.effect) : []),
];

/** The effect itself or, of one that others are made to do, what they do. */
export const deedOf = (effect: Effect): Effect => (effect.kind === 'make' ? effect.effect : effect);
