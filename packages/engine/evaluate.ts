import { alike, count, leadingFace, sum, worth, type Dice, type Face } from './dice.ts';
import type { Expression } from './expression.ts';
import { loneGroup, matches, type Pattern, type Throw } from './pattern.ts';
import type { ScoringLine } from './scoring.ts';
import { counted, isOpen, type Filled, type State } from './state.ts';

/** The points of a turn, as it stands or as it is supposed to. */
export interface Stake {
  readonly points: number;
  /** Absent for a written turn, whose dice are not known. */
  readonly dice?: { readonly kept: number; readonly left: number; readonly mayRoll: boolean };
}

/** What the terms of an expression stand for. Only those that it reads need be there. */
export interface Scope {
  /** The whole roll or hand. */
  readonly all: Dice;
  /** The dice that the pattern matched. */
  readonly matched: Dice;
  readonly qualifiers?: Dice;
  readonly times?: number;
  readonly lines?: readonly ScoringLine[];
  /** True where the dice are not known, and a scorekeeper vouches for the pattern. */
  readonly hand?: Throw | boolean;
  readonly boxes?: Filled;
  readonly state?: State;
  readonly seat?: number;
  readonly stake?: Stake;
  readonly winners?: number;
}

type Term = Exclude<Expression, { left: Expression }>;

/** Expressions have too many shapes for `in` to be quick. */
const isTerm = (expression: Expression): expression is Term =>
  (expression as { left?: Expression }).left === undefined;

const NO_DICE: Dice = [];

export const scopeOf = (state: State, seat = state.current, stake?: Stake): Scope => ({
  all: NO_DICE,
  matched: NO_DICE,
  boxes: state.players[seat]!.boxes,
  state,
  seat,
  stake,
});

/** The line by which this many of one face pay, whatever the roll. One that names the face comes first. */
export function ownLine(
  lines: readonly ScoringLine[],
  size: number,
  face: Face,
): ScoringLine | undefined {
  const naming = (named?: Face): ScoringLine | undefined =>
    lines.find(({ pattern }) =>
      pattern.map(loneGroup).some((group) => group?.size === size && group.face === named),
    );
  return naming(face) ?? naming();
}

const matched = new WeakMap<Throw, { pattern: Pattern; face: Face | undefined }>();

/** A sheet asks this of one hand several times for each box, so each hand's last answer is kept. */
function faceMatched(pattern: Pattern, hand: Throw): Face | undefined {
  let known = matched.get(hand);
  if (known?.pattern !== pattern) {
    const [match] = matches(pattern, hand);
    matched.set(hand, (known = { pattern, face: match && leadingFace(match.dice) }));
  }
  return known.face;
}

/** `known` holds what each size of group has paid, so that lines which name each other stay cheap. */
export function evaluate(expression: Expression, scope: Scope, known: number[] = []): number {
  if (isTerm(expression)) return term(expression, scope, known);
  const { kind, right } = expression;
  const left = evaluate(expression.left, scope, known);
  if (kind === 'and') return left && evaluate(right, scope, known);
  if (kind === 'or') return left || evaluate(right, scope, known);
  return OPERATORS[kind](left, evaluate(right, scope, known));
}

/** Apart from `evaluate`, whose frames must stay small: amounts can be thousands deep. */
function term(expression: Term, scope: Scope, known: number[]): number {
  const state = scope.state!;
  switch (expression.kind) {
    case 'number':
      return expression.value;
    case 'counter':
      return counted(state, expression.name, scope.seat);
    case 'face':
      return worth(leadingFace(scope.matched));
    case 'sum':
      return sum(scope.matched);
    case 'sum of all':
      return sum(scope.all);
    case 'sum of others':
      return sum(scope.all) - sum(scope.qualifiers ?? []);
    case 'sum of':
      return count(scope.all, expression.face) * worth(expression.face);
    case 'times':
      return scope.times ?? 1;
    case 'alike': {
      const face = leadingFace(scope.matched);
      const line = ownLine(scope.lines ?? [], expression.size, face);
      const own = { ...scope, matched: alike(expression.size, face) };
      return (known[expression.size] ??= line ? evaluate(line.amount, own, known) : 0);
    }
    case 'total':
    case 'tokens':
    case 'roundsWon':
    case 'roundScore':
    case 'played':
    case 'since':
      return +state.players[scope.seat!]![expression.kind]!;
    case 'turn points':
      return (scope.stake ?? state.turn).points;
    case 'dice kept':
      return scope.stake?.dice!.kept ?? state.turn.dice - state.turn.left;
    case 'dice left':
      return (scope.stake?.dice ?? state.turn).left;
    case 'may roll':
      return +scope.stake!.dice!.mayRoll;
    case 'kitty':
    case 'round':
      return state[expression.kind];
    case 'winners':
      return scope.winners!;
    case 'box':
      return scope.boxes![expression.box] ?? 0;
    case 'open boxes': {
      let open = 0;
      for (let box = expression.first; box <= expression.last; box++)
        open += +isOpen(scope.boxes!, box);
      return open;
    }
    case 'has': {
      if (typeof scope.hand !== 'object') return +!!scope.hand;
      const face = faceMatched(expression.pattern, scope.hand);
      return +(face !== undefined && (expression.faces?.includes(face) ?? true));
    }
    case 'sum for all':
    case 'most for a rival': {
      const values = state.players.map((_, seat) =>
        evaluate(expression.each, scopeOf(state, seat)),
      );
      if (expression.kind === 'sum for all') return sum(values);
      return Math.max(...values.filter((_, seat) => seat !== scope.seat));
    }
  }
}

// `|| 0` turns -0 into 0.
const OPERATORS = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  x: (left, right) => left * right || 0,
  '/': (left, right) => (right && Math.floor(left / right)) || 0,
  '%': (left, right) => left % right || 0,
  '=': (left, right) => +(left === right),
  '>=': (left, right) => +(left >= right),
} satisfies Record<string, (left: number, right: number) => number>;

/** What an expression comes to for one player; undefined if there is none. */
export const valueOf = (
  state: State,
  expression: Expression | undefined,
  seat?: number,
): number | undefined => expression && evaluate(expression, scopeOf(state, seat));
