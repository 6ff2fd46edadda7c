// The one language of amounts, conditions and guards. A condition is a number: 0 is no.
import type { Dice, Face, FaceValues } from './dice.ts';
import type { Pattern } from './pattern.ts';

/** A number read from the dice in question. `values` are what word faces count for. */
export type DiceTerm = { readonly values?: FaceValues } & (
  | { readonly kind: 'face' | 'sum' | 'sum of all' | 'highest die' | 'lowest die' }
  | { readonly kind: 'sum of others'; readonly qualifiers: Dice }
  | { readonly kind: 'sum of' | 'number of'; readonly face: Face }
  /** How many of the dice have that value. */
  | { readonly kind: 'showing'; readonly of: Expression }
  /** `three of a kind` as an amount. */
  | { readonly kind: 'alike'; readonly size: number }
  /** Whether they hold the pattern; given `faces`, with one of them as its `face`. */
  | { readonly kind: 'has'; readonly pattern: Pattern; readonly faces?: Dice }
);

export type GameTerm =
  /** The player's. `since` is the higher, the later they came to what they are ranked by. */
  | { readonly kind: 'total' | 'tokens' | 'roundsWon' | 'roundScore' | 'played' | 'since' | 'seat' }
  | { readonly kind: 'still in' | 'started round' | 'won round' | 'lost round' }
  /** The go's. `dice left` is 0 with hot dice. */
  | { readonly kind: 'turn points' | 'new total' | 'dice kept' | 'dice left' | 'may roll' }
  | { readonly kind: 'rolls made' | 'open tiles' }
  /** The table's. `winners` is how many share the round, or the game, that has just been won. */
  | { readonly kind: 'kitty' | 'round' | 'winners' | 'target' }
  /** How often the rule's event has happened to the player. */
  | { readonly kind: 'times' }
  | { readonly kind: 'counter'; readonly name: string }
  /** What these boxes hold; how many of them are open; how many their columns allow now. */
  | { readonly kind: 'box' | 'open boxes' | 'ready boxes'; readonly boxes: readonly number[] };

export type Arithmetic = '+' | '-' | 'x' | '/';

export type Operator = Arithmetic | '%' | '=' | '>=' | 'and' | 'or';

export type Expression =
  | { readonly kind: 'number'; readonly value: number }
  | DiceTerm
  | GameTerm
  | { readonly kind: Operator; readonly left: Expression; readonly right: Expression }
  | {
      readonly kind: 'if';
      readonly test: Expression;
      readonly yes: Expression;
      readonly no: Expression;
    }
  /** Both ends are included. */
  | {
      readonly kind: 'between';
      readonly of: Expression;
      readonly from: Expression;
      readonly to: Expression;
    }
  /** It is worked out for everyone who is still in, or for every rival. */
  | { readonly kind: 'sum for all' | 'most for a rival'; readonly of: Expression }
  /** Within something that is worked out for another player, it is worked out for you. */
  | { readonly kind: 'yours'; readonly of: Expression };

/** Whether the test holds for the expression, or for anything within it. */
export function within(expression: Expression, test: (part: Expression) => unknown): boolean {
  if (test(expression)) return true;
  if ('left' in expression) return within(expression.left, test) || within(expression.right, test);
  if (expression.kind === 'if')
    return [expression.test, expression.yes, expression.no].some((part) => within(part, test));
  if (expression.kind === 'between')
    return [expression.of, expression.from, expression.to].some((part) => within(part, test));
  return 'of' in expression && within(expression.of, test);
}

/** Whether any of these terms stands anywhere within the expression. */
export const reads = (expression: Expression, ...kinds: Expression['kind'][]): boolean =>
  within(expression, ({ kind }) => kinds.includes(kind));

const DICE_TERMS: readonly Expression['kind'][] = [
  'face',
  'sum',
  'sum of all',
  'highest die',
  'lowest die',
  'sum of others',
  'sum of',
  'number of',
  'showing',
  'alike',
  'has',
] satisfies DiceTerm['kind'][];

export const isDiceTerm = (expression: Expression): expression is DiceTerm =>
  DICE_TERMS.includes(expression.kind);

/** Whether it reads more than the dice in question, so that what they pay cannot be remembered. */
export const readsGame = (expression: Expression | undefined): boolean =>
  !!expression &&
  within(
    expression,
    (part) =>
      !('left' in part || isDiceTerm(part) || ['number', 'if', 'between'].includes(part.kind)),
  );
