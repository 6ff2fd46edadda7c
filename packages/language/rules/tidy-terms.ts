// Gives every spelling of a pattern, an amount, a condition or an effect the same shape.
import type { Alternative, Pattern } from '../../engine/index.ts';
import { printAmount, printTest } from '../print/amount.ts';
import { printAlternative } from '../print/pattern.ts';
import { isJustOver } from '../print/statement.ts';
import { rangeOf, type Amount, type Comparison, type Condition } from './terms.ts';
import type { Effect, Range, Test } from './terms.ts';

export function sortedBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  // Padding puts 9 before 10.
  const padded = (item: T): string => key(item).replace(/\d+/g, (run) => run.padStart(4, '0'));
  return items
    .map((item) => [padded(item), item] as const)
    .sort(([a], [b]) => +(a > b) - +(a < b))
    .map(([, item]) => item);
}

export const setOf = <T>(items: readonly T[], key: (item: T) => string): T[] =>
  sortedBy([...new Map(items.map((item) => [key(item), item])).values()], key);

/** Once a number is too large to be exact, it stays NaN for the checker to find. */
const exact = (value: number): number => (Number.isSafeInteger(value) ? value + 0 : NaN);

const constant = (value: number): Amount => ({ kind: 'number', value: exact(value) });

type Operand = [amount: Amount, minus?: boolean];

/** Works out the numbers of a sum or product, and puts the rest in order. */
export function tidyAmount(amount: Amount, dice: number): Amount {
  const tidy = (part: Amount): Amount => tidyAmount(part, dice);
  if (amount.kind === 'showing') return { ...amount, amount: tidy(amount.amount) };
  if (amount.kind === 'if') {
    const otherwise = amount.else && { else: tidy(amount.else) };
    return {
      kind: 'if',
      amount: tidy(amount.amount),
      if: tidyCondition(amount.if, dice),
      ...otherwise,
    };
  }
  if (!('left' in amount)) return amount.kind === 'number' ? constant(amount.value) : amount;
  if (amount.kind === '/') {
    const [left, right] = [tidy(amount.left), tidy(amount.right)];
    return left.kind === 'number' && right.kind === 'number' && right.value
      ? constant(Math.floor(left.value / right.value))
      : { kind: '/', left, right };
  }
  const product = amount.kind === 'x';
  const spread = (part: Amount, minus?: boolean): Operand[] =>
    'left' in part && (product ? 'x' : '+-').includes(part.kind)
      ? spread(part.left, minus).concat(spread(part.right, part.kind === '-' ? !minus : minus))
      : [[part, minus]];
  let value = +product;
  const others = spread(amount)
    .flatMap(([part, minus]) => spread(tidy(part), minus))
    .filter(([part, minus]) => {
      if (part.kind !== 'number') return true;
      value = exact(product ? value * part.value : minus ? value - part.value : value + part.value);
    });
  const operands = sortedBy(others, ([part, minus]) => `${+!!minus} ${printAmount(part, dice)}`);
  if (!operands[0] || operands[0][1] || (product && value !== 1))
    operands.unshift([constant(value)]);
  else if (!product && value !== 0) operands.push([constant(Math.abs(value)), value < 0]);
  const [[first]] = operands.splice(0, 1) as [Operand];
  return operands.reduce<Amount>(
    (left, [right, minus]) => ({ kind: product ? 'x' : minus ? '-' : '+', left, right }),
    first,
  );
}

/** For a setting that may be either: an amount that is only a number becomes that number. */
export function tidySetting(value: number | Amount, dice: number): number | Amount {
  const amount = typeof value === 'number' ? constant(value) : tidyAmount(value, dice);
  return amount.kind === 'number' ? amount.value : amount;
}

function tidyShape(shape: Alternative, dice: number): Alternative {
  if (shape.kind === 'run') return { ...shape, length: (shape.length as number | null) ?? dice };
  if (shape.kind !== 'groups') return shape;
  const groups = sortedBy(shape.groups, ({ size, face }) => `${99 - size} ${face ?? '~'}`);
  return { ...shape, groups };
}

export const tidyPattern = (pattern: Pattern, dice: number): Pattern =>
  setOf(
    pattern.map((shape) => tidyShape(shape, dice)),
    (shape) => printAlternative(shape, dice),
  );

/** The one way to say a range. "More than 500" and "less than 50" are kept for their round numbers. */
function said({ min, max, multipleOf }: Range): [Comparison['how'], number, number?] {
  if (multipleOf !== undefined) return ['a multiple of', multipleOf];
  if (max === undefined) return isJustOver(min!) ? ['more than', min! - 1] : ['at least', min!];
  if (min === undefined) return (max + 1) % 50 ? ['at most', max] : ['less than', max + 1];
  return min === max ? ['equal', min] : ['from', min, max];
}

function tidyComparison({ subject, not, how, amount, upTo }: Comparison, dice: number): Comparison {
  const about = { kind: 'is', subject: tidyAmount(subject, dice), ...(not && { not }) } as const;
  const ends = { amount: tidyAmount(amount, dice), ...(upTo && { upTo: tidyAmount(upTo, dice) }) };
  const range = rangeOf({ ...about, how, ...ends });
  if (!range) return { ...about, how, ...ends };
  const [way, first, last] = said(range);
  return {
    ...about,
    how: way,
    amount: constant(first),
    ...(last !== undefined && { upTo: constant(last) }),
  };
}

function tidyTest(test: Test, dice: number): Test {
  if (test.kind === 'have') return { ...test, pattern: tidyPattern(test.pattern, dice) };
  return test.kind === 'is' ? tidyComparison(test, dice) : test;
}

export function tidyCondition(condition: Condition, dice: number): Condition {
  const text = (test: Test): string => printTest(test, dice);
  return setOf(
    condition.map((tests) =>
      setOf(
        tests.map((test) => tidyTest(test, dice)),
        text,
      ),
    ),
    (tests) => tests.map(text).join(),
  );
}

export const tidyEffect = (effect: Effect, dice: number): Effect =>
  ({
    ...effect,
    ...('amount' in effect && { amount: tidyAmount(effect.amount, dice) }),
    ...('upTo' in effect && { upTo: tidyAmount(effect.upTo, dice) }),
    ...('effect' in effect && { effect: tidyEffect(effect.effect, dice) }),
    ...('who' in effect &&
      effect.who.kind === 'whose' && {
        who: { kind: 'whose', test: tidyComparison(effect.who.test, dice) },
      }),
  }) as Effect;
