// How near a player is to the lines that win the game, or put them out of it.
import { counted, evaluate, isDiceTerm, justBegun, scopeOf, within } from '../../engine/index.ts';
import type { Effect, Expression, Program, Rule, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';

/** Whether it is something that a player carries from one turn to the next. */
export const lasts = ({ counters }: Program, term: Expression): boolean =>
  term.kind === 'counter'
    ? counters.some(({ name, each }) => name === term.name && !each)
    : ['total', 'tokens', 'times'].includes(term.kind);

/** By how much the lasting parts of a line's condition fall short of holding. */
function gap(state: State, seat: number, { if: condition, tally }: Rule): number {
  const scope = { ...scopeOf(state, seat), times: tally ? counted(state, tally, seat) + 1 : 1 };
  function gapOf(test: Expression): number {
    if (test.kind === 'and') return gapOf(test.left) + gapOf(test.right);
    if (test.kind === 'or') return Math.min(gapOf(test.left), gapOf(test.right));
    if (within(test, isDiceTerm) || !within(test, (term) => lasts(state.program, term))) return 0;
    if (!('left' in test)) return +!evaluate(test, scope);
    // "Less than" is compiled as "not at least".
    const { left, right } = test.left.kind === '>=' ? test.left : test;
    const short = evaluate(right, scope) - evaluate(left, scope);
    if (left !== test.left) return Math.max(0, 1 - short);
    return test.kind === '=' ? Math.abs(short) : Math.max(0, short);
  }
  return gapOf(condition!);
}

/** In log-odds, about what it is worth to come all the way from the start to such an effect. */
const WANTED: Partial<Record<Effect['kind'], number>> = { win: 4, 'go out safe': 4, 'go out': -4 };

/** So that a line which nearly holds at the start does not outweigh all else. */
const SLACK = 2;

/** Each such line, with what a step towards it is worth. */
const goals = remembered((rules: Program) =>
  rules.rules.flatMap((rule) =>
    rule.effects.flatMap(({ kind, who }) =>
      rule.if && !who && WANTED[kind]
        ? { rule, step: WANTED[kind] / (gap(justBegun(rules), 0, rule) + SLACK) }
        : [],
    ),
  ),
);

/** In log-odds. */
export const progress = (state: State, seat: number): number =>
  goals(state.program).reduce((all, { rule, step }) => all - step * gap(state, seat, rule), 0);
