// Gives every spelling of a statement the same shape, so that it prints the same.
import { distinct, fold, sorted, type Dice } from '../../engine/index.ts';
import { printOption } from '../print/statement.ts';
import { withoutStop } from '../text.ts';
import type { Meaning, When } from './meaning.ts';
import { setOf, tidyAmount, tidyCondition, tidyEffect } from './tidy-terms.ts';
import { tidyPattern, tidySetting } from './tidy-terms.ts';

/** A word keeps its first spelling. The order is left alone, since weights go by it. */
const tidySides = (sides: Dice): Dice =>
  sides.map((face) => sides.find((side) => fold(side) === fold(face))!);

const tidyName = (name: string): string => withoutStop(name) || name;

function tidyWhen({ on, inARow = 0, fromTime = 0, if: condition }: When, dice: number): When {
  return {
    on:
      'pattern' in on
        ? { ...on, pattern: tidyPattern(on.pattern, dice) }
        : on.kind === 'button'
          ? { ...on, name: tidyName(on.name) }
          : on,
    ...(inARow > 1 && { inARow }),
    ...(fromTime > 1 && { fromTime }),
    ...(condition && { if: tidyCondition(condition, dice) }),
  };
}

function tidyLeft({ kind, left }: Meaning<null>, dice: number): unknown {
  if (kind === 'line') return tidyPattern(left, dice);
  if (kind === 'when') return tidyWhen(left, dice);
  if (typeof left === 'object') return tidyCondition(left, dice);
  return typeof left === 'string' ? tidyName(left) : left;
}

function tidyValue({ kind, value }: Meaning, dice: number): unknown {
  switch (kind) {
    case 'line':
    case 'score':
      return tidyAmount(value, dice);
    case 'box':
    case 'hand':
      return setOf(
        value.map(({ pattern, amount }) => ({
          ...(pattern && { pattern: tidyPattern(pattern, dice) }),
          amount: tidyAmount(amount, dice),
        })),
        (option) => printOption(option, dice),
      );
    case 'when':
      return value.map((effect) => tidyEffect(effect, dice));
    case 'faces':
    case 'die':
      return tidySides(value);
    case 'tiles':
      return sorted(value);
    case 'qualify':
    case 'example':
      return 'inOrder' in value && value.inOrder ? value : { ...value, dice: sorted(value.dice) };
    case 'rolls':
    case 'meld':
    case 'minimum':
      // `meld: 0` is `off`.
      return tidySetting(value, dice) || null;
    case 'target':
      return { ...value, points: tidySetting(value.points, dice) };
    case 'dice to roll': {
      if (typeof value === 'string') return value;
      const fewest = value.fewest && { fewest: tidyAmount(value.fewest, dice) };
      return { ...fewest, most: tidyAmount(value.most, dice) };
    }
    case 'column': {
      const ways = setOf(value, String).filter((way) => way !== 'plain' && way !== 1);
      return ways.length ? ways : ['plain'];
    }
    case 'tie':
      return value[1] ? distinct(value).filter((each) => each !== 'shared') : value;
    case 'wild':
    case 'value of':
      return value;
    default:
      // So is `ante: 0`.
      return value || null;
  }
}

export const tidy = <M extends Meaning<null>>(meaning: M, dice: number): M => ({
  ...meaning,
  left: tidyLeft(meaning, dice),
  value: meaning.value === null ? null : tidyValue(meaning as Meaning, dice),
});
