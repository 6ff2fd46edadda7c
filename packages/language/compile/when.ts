// `when` and `for each` lines, and the toggles that are short for one.
import { reads, type Effect as Compiled, type Holder, type Rule } from '../../engine/index.ts';
import { printLeft } from '../print/statement.ts';
import { allOf, type Effect, type Meaning, type MeaningOf } from '../rules/meaning.ts';
import { and, atLeast, counter, equal, not, plus, remainder, set, value } from './notation.ts';
import type { Compilers, Piece } from './piece.ts';

const aToken = (from: Holder, to: Holder): Compiled => ({
  kind: 'move tokens',
  from,
  to,
  amount: value(1),
});

function compileEffect(effect: Effect): Compiled {
  switch (effect.kind) {
    case 'gain':
      return { kind: 'add', amount: effect.amount };
    case 'lose':
      return { kind: 'subtract', amount: effect.amount };
    case 'lose all':
      return { kind: 'wipe' };
    case 'farkle':
    case 'win':
    case 'send back':
      return { kind: effect.kind };
    case 'pass left':
      return aToken('you', 'next player');
    case 'pass right':
      return aToken('you', 'previous player');
    case 'feed kitty':
      return aToken('you', 'kitty');
    case 'take token':
      return aToken('a rival', 'you');
    case 'take kitty':
      return { kind: 'move tokens', from: 'kitty', to: 'you' };
  }
}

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

function when(statement: Meaning, line: string, { dice }: { dice: number }): Piece {
  const { left, value: written } = asWhen(statement, dice)!;
  const { on, inARow, fromTime } = left;
  const about = printLeft(statement, dice);
  const [tally, streak] = [counter(`times ${about}`), counter(`streak ${about}`)];
  const counts =
    fromTime ?? written.some((each) => 'amount' in each && reads(each.amount, 'times'));
  const tests = [
    ...(inARow ? [equal(streak, inARow - 1)] : []),
    ...(fromTime ? [atLeast({ kind: 'times' }, fromTime)] : []),
  ];
  const counters = counts ? [tally] : [];
  const rule: Rule = {
    on,
    ...(counts && { tally: tally.name }),
    ...(tests[0] && { if: and(...tests) }),
    effects: written.map(compileEffect),
    line,
  };
  if (!inARow) return { counters, rules: [rule] };
  const added = counter(`added ${about}`, 'eachTurn');
  return {
    counters: [...counters, streak, added],
    rules: [
      rule,
      { on, effects: [set(streak, remainder(plus(streak, 1), inARow)), set(added, 1)], line },
      { on: { kind: 'turn over' }, if: and(streak, not(added)), effects: [set(streak, 0)] },
    ],
  };
}

export const WHEN: Compilers<'when' | 'greedy' | 'buck up'> = {
  when,
  greedy: when,
  'buck up': when,
};
