// The one language of amounts, conditions and guards. A condition is a number: 0 is no.
import type { Dice, Face } from './dice.ts';
import type { Pattern } from './pattern.ts';

/** A number read from the dice, or from how often a rule's event has happened. */
export type DiceTerm =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'face' | 'sum' | 'sum of all' | 'sum of others' | 'times' }
  | { readonly kind: 'sum of'; readonly face: Face }
  /** `three of a kind` as an amount. */
  | { readonly kind: 'alike'; readonly size: number };

export type Arithmetic = '+' | '-' | 'x' | '/';

/** An expression that reads nothing of the game, so that what a roll pays can be remembered. */
export type Amount =
  DiceTerm | { readonly kind: Arithmetic; readonly left: Amount; readonly right: Amount };

export type GameTerm =
  /** The player's. `since` is the higher, the later their total last changed. */
  | { readonly kind: 'total' | 'tokens' | 'roundsWon' | 'roundScore' | 'played' | 'since' }
  /** The turn's. `dice left` is 0 with hot dice. */
  | { readonly kind: 'turn points' | 'dice kept' | 'dice left' | 'may roll' }
  /** The table's. `winners` is how many share the round, or the game, that has just been won. */
  | { readonly kind: 'kitty' | 'round' | 'winners' }
  | { readonly kind: 'counter'; readonly name: string }
  /** What a box holds, and how many of a range of boxes, both ends included, are open. */
  | { readonly kind: 'box'; readonly box: number }
  | { readonly kind: 'open boxes'; readonly first: number; readonly last: number }
  /** Whether the hand holds the pattern; given `faces`, with one of them as its `face`. */
  | { readonly kind: 'has'; readonly pattern: Pattern; readonly faces?: Dice };

export type Operator = Arithmetic | '%' | '=' | '>=' | 'and' | 'or';

export type Expression =
  | DiceTerm
  | GameTerm
  | { readonly kind: Operator; readonly left: Expression; readonly right: Expression }
  /** `each` is worked out for every player, or for every rival. */
  | { readonly kind: 'sum for all' | 'most for a rival'; readonly each: Expression };

/** Whether any of these terms stands anywhere within the expression. */
export const reads = (expression: Expression, ...kinds: Expression['kind'][]): boolean =>
  kinds.includes(expression.kind) ||
  ('left' in expression
    ? reads(expression.left, ...kinds) || reads(expression.right, ...kinds)
    : 'each' in expression && reads(expression.each, ...kinds));
