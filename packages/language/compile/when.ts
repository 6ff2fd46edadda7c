// `when` and `for each` lines, buttons, and the toggles that are short for a line.
import type { Rule } from '../../engine/index.ts';
import { EFFECTS } from '../effects.ts';
import { printLeft } from '../print/statement.ts';
import { allOf, mentions, type Meaning, type MeaningOf } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';
import { and, atLeast, counter, equal, not, plus, remainder, set } from './notation.ts';
import type { Compilers, Piece } from './piece.ts';
import { counterKey, type Terms } from './terms.ts';

/** The `when` line that a statement is, or is short for. */
export function asWhen(statement: Meaning, dice: number): MeaningOf<'when'> | undefined {
  if (statement.kind === 'greedy')
    return {
      kind: 'when',
      left: { on: { kind: 'farkle' }, inARow: 3 },
      value: [{ kind: 'lose all' }],
    };
  if (statement.kind !== 'buck up') return allOf([statement], 'when')[0];
  const amount = {
    kind: 'x',
    left: { kind: 'number', value: 1000 },
    right: { kind: '-', left: { kind: 'times' }, right: { kind: 'number', value: 1 } },
  } as const;
  const left = { on: { kind: 'farkle', dice }, fromTime: 3 } as const;
  return { kind: 'when', left, value: [{ kind: 'gain', amount }] };
}

function when(statement: Meaning, line: string, { dice }: InForce, terms: Terms): Piece {
  const whole = asWhen(statement, dice)!;
  const { inARow, fromTime, if: condition, on: written } = whole.left;
  const on =
    'pattern' in written ? { ...written, pattern: terms.pattern(written.pattern) } : written;
  const about = printLeft(statement, dice);
  const [tally, streak] = [counter(`times ${about}`), counter(`streak ${about}`)];
  const counts = fromTime ?? mentions(whole, 'times');
  const tests = [
    ...(inARow ? [equal(streak, inARow - 1)] : []),
    ...(fromTime ? [atLeast({ kind: 'times' }, fromTime)] : []),
    ...(condition ? [terms.condition(condition)] : []),
  ];
  const counters = counts ? [tally] : [];
  const rule: Rule = {
    on,
    ...(counts && { tally: tally.name }),
    ...(tests[0] && { if: and(...tests) }),
    effects: whole.value.map((effect) => EFFECTS.module.compileEffect(effect, terms)),
    line,
  };
  if (!inARow) return { counters, rules: [rule] };
  const added = counter(`added ${about}`, 'go');
  return {
    counters: [...counters, streak, added],
    rules: [
      rule,
      { on, effects: [set(streak, remainder(plus(streak, 1), inARow)), set(added, 1)], line },
      { on: { kind: 'go over' }, if: and(streak, not(added)), effects: [set(streak, 0)] },
    ],
  };
}

export const WHEN: Compilers<'when' | 'greedy' | 'buck up' | 'counter'> = {
  counter({ left: label, value: start }, _, { winner }) {
    const ranks = typeof winner === 'object' && counterKey(winner.counter) === counterKey(label);
    return { counters: [{ name: counterKey(label), label, ...start, ...(ranks && { ranks }) }] };
  },
  when,
  greedy: when,
  'buck up': when,
};
