// Short ways to write a Program's expressions and effects.
import type { Effect, Expression, Guard, Operator, Refusal } from '../../engine/index.ts';

export type Operand = Expression | number;

export const value = (operand: Operand): Expression =>
  typeof operand === 'number' ? { kind: 'number', value: operand } : operand;

const joined =
  (kind: Operator) =>
  (...operands: Operand[]): Expression =>
    operands.map(value).reduce((left, right) => ({ kind, left, right }));

export const plus = joined('+');
export const minus = joined('-');
export const over = joined('/');
export const remainder = joined('%');
export const equal = joined('=');
export const atLeast = joined('>=');
/** As in JavaScript, it comes to its last operand if all hold. */
export const and = joined('and');
export const or = joined('or');
export const not = (operand: Operand): Expression => equal(operand, 0);

export const TOTAL: Expression = { kind: 'total' };
export const TARGET: Expression = { kind: 'target' };
export const TOKENS: Expression = { kind: 'tokens' };
export const TURN_POINTS: Expression = { kind: 'turn points' };
export const DICE_LEFT: Expression = { kind: 'dice left' };
export const BEST_RIVAL: Expression = { kind: 'most for a rival', of: TOTAL };

/** Both the term that reads a counter and its declaration. One of a `go` starts afresh with each. */
export type CounterTerm = Expression & { kind: 'counter'; shared?: true; each?: 'go' };

export const counter = (name: string, how?: 'shared' | 'go'): CounterTerm => ({
  kind: 'counter',
  name,
  ...(how && (how === 'go' ? { each: how } : { shared: true })),
});

export const set = ({ name }: CounterTerm, to: Operand): Effect => ({
  kind: 'set',
  counter: name,
  amount: value(to),
});

export const guard = (holds: Expression, refusal: Refusal): Guard => ({
  kind: 'test',
  holds,
  refusal,
});
