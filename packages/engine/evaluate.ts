import { alike, count, leadingFace, sum, valued, valueOfFace, without } from './dice.ts';
import type { Dice, Face } from './dice.ts';
import type { DiceTerm, Expression, Operator } from './expression.ts';
import { loneGroup, matches, type Pattern, type Throw } from './pattern.ts';
import { isReady, linesOf, type ScoringLine } from './scoring.ts';
import { counted, diceKept, goOf, isOpen, type Filled, type State, type Turn } from './state.ts';

/** The points of a go, as it stands or as it is supposed to. */
export interface Stake {
  readonly points: number;
  /** Absent for a written go, whose dice are not known. */
  readonly dice?: { readonly kept: number; readonly left: number; readonly mayRoll: boolean };
}

/** What the terms of an expression stand for. Only those that it reads need be there. */
export interface Scope {
  /** The dice in question; if absent, all the go's. */
  readonly all?: Dice;
  /** The dice that the pattern matched; if absent, all those in question. */
  readonly matched?: Dice;
  /** Those with the kept dice that completed the pattern. */
  readonly whole?: Dice;
  readonly times?: number;
  readonly lines?: readonly ScoringLine[];
  /** True where the dice are not known, and a scorekeeper vouches for the pattern. */
  readonly hand?: Throw | boolean;
  readonly boxes?: Filled;
  /** For each box, the one that its column wants filled first. */
  readonly order?: readonly { readonly after?: number }[];
  readonly state?: State;
  readonly seat?: number;
  /** Takes the place of the player's own go. */
  readonly go?: Readonly<Turn>;
  readonly stake?: Stake;
  readonly winners?: number;
  /** Those of the player on whose behalf another is looked at, one for each way a pattern matched. */
  readonly yours?: readonly Scope[];
}

type Term = Exclude<Expression, { left: Expression }>;

/** Expressions have too many shapes for `in` to be quick. */
const isTerm = (expression: Expression): expression is Term =>
  (expression as { left?: Expression }).left === undefined;

export const scopeOf = (state: State, seat = state.current, stake?: Stake): Scope => ({
  boxes: state.players[seat]!.boxes,
  state,
  seat,
  stake,
});

const goIn = ({ go, state, seat }: Scope): Readonly<Turn> => go ?? goOf(state!, seat);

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
    matched.set(hand, (known = { pattern, face: match && leadingFace(match.read) }));
  }
  return known.face;
}

function has({ pattern, faces }: DiceTerm & { kind: 'has' }, scope: Scope, all: Dice): number {
  const go = scope.hand === undefined && scope.state && goIn(scope);
  const hand = scope.hand ?? {
    dice: all,
    rolled: go ? go.rolled : all.length,
    first: !go || go.rolls === 1,
  };
  if (typeof hand !== 'object') return +hand;
  const face = faceMatched(pattern, hand);
  return +(face !== undefined && (faces?.includes(face) ?? true));
}

/** `known` holds what each size of group has paid, so that lines which name each other stay cheap. */
export function evaluate(expression: Expression, scope: Scope, known?: number[]): number {
  // Most terms are plain numbers.
  if (expression.kind === 'number') return expression.value;
  if (isTerm(expression)) return term(expression, scope, known);
  const { kind, right } = expression;
  const left = evaluate(expression.left, scope, known);
  if (kind === 'and') return left && evaluate(right, scope, known);
  if (kind === 'or') return left || evaluate(right, scope, known);
  return operate(kind, left, evaluate(right, scope, known));
}

/** The greatest that it comes to in any of the scopes. */
export const greatest = (expression: Expression, scopes: readonly Scope[]): number =>
  Math.max(...scopes.map((scope) => evaluate(expression, scope)));

function diceTerm(expression: DiceTerm, scope: Scope, known: number[] = []): number {
  const all = scope.all ?? goIn(scope).held.concat(goIn(scope).loose);
  const { matched: own = all, whole = own } = scope;
  const { values } = expression;
  switch (expression.kind) {
    case 'face':
      return valueOfFace(leadingFace(whole, values), values);
    case 'sum':
      return sum(valued(own, values));
    case 'sum of all':
      return sum(valued(all, values));
    case 'sum of others':
      return sum(valued(without(all, expression.qualifiers) ?? all, values));
    case 'sum of':
      return count(all, expression.face) * valueOfFace(expression.face, values);
    case 'number of':
      return count(all, expression.face);
    case 'showing':
    case 'highest die':
    case 'lowest die': {
      const numbers = all.map((face) => valueOfFace(face, values));
      if (expression.kind === 'showing')
        return count(numbers, evaluate(expression.of, scope, known));
      return all.length && Math[expression.kind === 'highest die' ? 'max' : 'min'](...numbers);
    }
    case 'alike': {
      const face = leadingFace(whole, values);
      const lines = scope.lines ?? (scope.state ? linesOf(scope.state.program.scoring) : []);
      const line = ownLine(lines, expression.size, face);
      const group = { ...scope, matched: alike(expression.size, face), whole: undefined };
      return (known[expression.size] ??= line ? evaluate(line.amount, group, known) : 0);
    }
    case 'has':
      return has(expression, scope, all);
  }
}

/** Apart from `evaluate`, whose frames must stay small: amounts can be thousands deep. */
function term(
  expression: Exclude<Term, { kind: 'number' }>,
  scope: Scope,
  known?: number[],
): number {
  const state = scope.state!;
  const { seat = 0, stake } = scope;
  switch (expression.kind) {
    case 'counter':
      return counted(state, expression.name, seat);
    case 'if': {
      const { test, yes, no } = expression;
      return evaluate(evaluate(test, scope, known) ? yes : no, scope, known);
    }
    case 'between': {
      const value = evaluate(expression.of, scope, known);
      const [from, to] = [
        evaluate(expression.from, scope, known),
        evaluate(expression.to, scope, known),
      ];
      return +(value >= from && value <= to);
    }
    case 'times':
      return scope.times ?? 1;
    case 'total':
    case 'tokens':
    case 'roundsWon':
    case 'roundScore':
    case 'played':
    case 'since':
      return +(state.players[seat]![expression.kind] ?? 0);
    case 'seat':
      return seat + 1;
    case 'still in':
      return +!state.players[seat]!.out;
    case 'started round':
      return +(state.roundBegun ? !!state.players[seat]!.inRound.opened : seat === state.current);
    case 'won round':
      return +!!state.players[seat]!.inRound.won;
    case 'lost round':
      return +!!state.players[seat]!.inRound.lost;
    case 'turn points':
      return stake?.points ?? goIn(scope).scored ?? goIn(scope).points;
    case 'new total':
      return state.players[seat]!.total + (stake ?? goIn(scope)).points;
    case 'dice kept':
      return stake?.dice?.kept ?? diceKept(state, goIn(scope));
    case 'dice left':
      return (stake?.dice ?? goIn(scope)).left;
    case 'may roll':
      return +stake!.dice!.mayRoll;
    case 'rolls made':
      return goIn(scope).rolls;
    case 'open tiles':
      return sum(goIn(scope).tiles);
    case 'kitty':
    case 'round':
      return state[expression.kind];
    case 'winners':
      return scope.winners!;
    case 'target':
      return targetOf(state, seat);
    case 'box':
    case 'open boxes':
    case 'ready boxes': {
      const filled = scope.boxes!;
      let all = 0;
      for (const box of expression.boxes)
        if (expression.kind === 'box') all += filled[box] ?? 0;
        else if (expression.kind === 'open boxes') all += +isOpen(filled, box);
        else all += +isReady(scope.order!, filled, box);
      return all;
    }
    case 'sum for all':
    case 'most for a rival': {
      const all = expression.kind === 'sum for all';
      const values = state.players.flatMap(({ out }, other) =>
        out || (other === seat && !all)
          ? []
          : evaluate(expression.of, { ...scopeOf(state, other), yours: [scope] }),
      );
      return all ? sum(values) : Math.max(...values);
    }
    case 'yours':
      return greatest(expression.of, scope.yours!);
    default:
      return diceTerm(expression, scope, known);
  }
}

// `|| 0` turns -0 into 0.
function operate(kind: Exclude<Operator, 'and' | 'or'>, left: number, right: number): number {
  switch (kind) {
    case '>=':
      return +(left >= right);
    case '=':
      return +(left === right);
    case '+':
      return left + right;
    case '-':
      return left - right;
    case 'x':
      return left * right || 0;
    case '/':
      return (right && Math.floor(left / right)) || 0;
    case '%':
      return (right ? left % right : left) || 0;
  }
}

/** What a setting comes to for one player; undefined if there is none. */
export const valueOf = (
  state: State,
  setting: Expression | number | undefined,
  seat?: number,
): number | undefined =>
  typeof setting === 'object' ? evaluate(setting, scopeOf(state, seat)) : setting;

/** Infinity where there is none, as there is not for the tied who play on. */
export const targetOf = (state: State, seat?: number): number =>
  (state.overtime ? undefined : valueOf(state, state.program.target?.points, seat)) ?? Infinity;
