// Gives every spelling of a statement the same shape, so that it prints the same.
import {
  fold,
  sorted,
  type Alternative,
  type Amount,
  type Dice,
  type Pattern,
} from '../../engine/index.ts';
import { printAmount } from '../print/amount.ts';
import { printAlternative } from '../print/pattern.ts';
import { printOption, printTest } from '../print/statement.ts';
import { withoutStop } from '../text.ts';
import type { Meaning } from './meaning.ts';

export function sortedBy<T>(items: readonly T[], key: (item: T) => string): T[] {
  // Padding puts 9 before 10.
  const padded = (item: T): string => key(item).replace(/\d+/g, (run) => run.padStart(4, '0'));
  return items
    .map((item) => [padded(item), item] as const)
    .sort(([a], [b]) => +(a > b) - +(a < b))
    .map(([, item]) => item);
}

const setOf = <T>(items: readonly T[], key: (item: T) => string): T[] =>
  sortedBy([...new Map(items.map((item) => [key(item), item])).values()], key);

/** Once a number is too large to be exact, it stays NaN for the checker to find. */
const exact = (value: number): number => (Number.isSafeInteger(value) ? value + 0 : NaN);

const constant = (value: number): Amount => ({ kind: 'number', value: exact(value) });

type Operand = [amount: Amount, minus?: boolean];

/** Works out the numbers of a sum or product, and puts the rest in order. */
function tidyAmount(amount: Amount): Amount {
  if (!('left' in amount)) return amount.kind === 'number' ? constant(amount.value) : amount;
  if (amount.kind === '/') {
    const [left, right] = [tidyAmount(amount.left), tidyAmount(amount.right)];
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
    .flatMap(([part, minus]) => spread(tidyAmount(part), minus))
    .filter(([part, minus]) => {
      if (part.kind !== 'number') return true;
      value = exact(product ? value * part.value : minus ? value - part.value : value + part.value);
    });
  const operands = sortedBy(others, ([part, minus]) => `${+!!minus} ${printAmount(part)}`);
  if (!operands[0] || operands[0][1] || (product && value !== 1))
    operands.unshift([constant(value)]);
  else if (!product && value !== 0) operands.push([constant(Math.abs(value)), value < 0]);
  const [[first]] = operands.splice(0, 1) as [Operand];
  return operands.reduce<Amount>(
    (left, [right, minus]) => ({ kind: product ? 'x' : minus ? '-' : '+', left, right }),
    first,
  );
}

function tidyShape(shape: Alternative, dice: number): Alternative {
  if (shape.kind === 'run') return { ...shape, length: (shape.length as number | null) ?? dice };
  if (shape.kind !== 'groups') return shape;
  const groups = sortedBy(shape.groups, ({ size, face }) => `${99 - size} ${face ?? '~'}`);
  return { ...shape, groups };
}

const tidyPattern = (pattern: Pattern, dice: number): Pattern =>
  setOf(
    pattern.map((shape) => tidyShape(shape, dice)),
    (shape) => printAlternative(shape, dice),
  );

/** A word keeps its first spelling, and words their order: L C R. */
export const tidySides = (sides: Dice): Dice =>
  sides.every((face) => typeof face === 'number')
    ? sorted(sides)
    : sides.map((face) => sides.find((side) => fold(side) === fold(face))!);

function tidyLeft({ kind, left }: Meaning<null>, dice: number): unknown {
  if (kind === 'line') return tidyPattern(left, dice);
  if (kind === 'when') {
    const { on, inARow = 0, fromTime = 0 } = left;
    return {
      on: 'pattern' in on ? { ...on, pattern: tidyPattern(on.pattern, dice) } : on,
      ...(inARow > 1 && { inARow }),
      ...(fromTime > 1 && { fromTime }),
    };
  }
  if (kind !== 'stop only if') return left && (withoutStop(left) || left);
  return (
    left &&
    setOf(
      left.map((tests) => setOf(tests, printTest)),
      (tests) => tests.map(printTest).join(),
    )
  );
}

function tidyValue({ kind, value }: Meaning, dice: number): unknown {
  switch (kind) {
    case 'line':
    case 'score':
      return tidyAmount(value);
    case 'box':
      return setOf(
        value.map(({ pattern, amount }) => ({
          ...(pattern && { pattern: tidyPattern(pattern, dice) }),
          amount: tidyAmount(amount),
        })),
        (option) => printOption(option, dice),
      );
    case 'when':
      return value.map((effect) =>
        'amount' in effect ? { ...effect, amount: tidyAmount(effect.amount) } : effect,
      );
    case 'faces':
      return tidySides(value);
    case 'qualify':
    case 'example':
      return 'inOrder' in value && value.inOrder ? value : { ...value, dice: sorted(value.dice) };
    default:
      // `meld: 0` and `ante: 0` are `off`.
      return value || null;
  }
}

export const tidy = <M extends Meaning<null>>(meaning: M, dice: number): M => ({
  ...meaning,
  left: tidyLeft(meaning, dice),
  value: meaning.value === null ? null : tidyValue(meaning as Meaning, dice),
});
