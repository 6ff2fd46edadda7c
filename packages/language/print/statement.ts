import type { Box, Dice, Effect, Pattern, Test } from '../../engine/index.ts';
import { number } from '../problem.ts';
import type { Meaning, When } from '../rules/meaning.ts';
import { printAmount } from './amount.ts';
import { diceCount, printAlternative, printHeading } from './pattern.ts';

const EFFECTS: Partial<Record<Effect['kind'], string>> = {
  'lose all': 'lose all points',
  win: 'win the game',
  'send back': 'they go back to their previous total',
  'pass left': 'pass a token left',
  'pass right': 'pass a token right',
  'feed kitty': 'put a token in the kitty',
  'take token': 'take a token from a rival',
  'take kitty': 'take the kitty',
};

const printEffect = (effect: Effect): string =>
  'amount' in effect
    ? `${effect.kind} ${printAmount(effect.amount)}`
    : (EFFECTS[effect.kind] ?? effect.kind);

const printPattern = (pattern: Pattern, dice: number, print = printHeading): string =>
  pattern.map((shape) => print(shape, dice)).join(' or ');

/** 501 was most likely written as "more than 500". */
const printLeast = (least: number, otherwise = ''): string =>
  least % 50 === 1 && least > 1 ? `more than ${number(least - 1)}` : otherwise + number(least);

function printComparison({ min, max, multipleOf }: Test): string {
  if (multipleOf !== undefined) return `a multiple of ${number(multipleOf)}`;
  if (max === undefined) return printLeast(min!, 'at least ');
  if (min === undefined)
    return (max + 1) % 50 ? `at most ${number(max)}` : `less than ${number(max + 1)}`;
  return min === max ? number(min) : `from ${number(min)} to ${number(max)}`;
}

export const printTest = (test: Test): string =>
  `${test.quantity} ${test.quantity.endsWith('total') ? 'is' : 'are'} ${test.not ? 'not ' : ''}${printComparison(test)}`;

export const printOption = ({ pattern, amount }: Box['options'][number], dice: number): string =>
  (pattern ? `${printPattern(pattern, dice)} = ` : '') + printAmount(amount);

function printOccasion({ on }: When, dice: number): string {
  if ('pattern' in on)
    return `${on.kind === 'roll' ? 'roll' : 'finish with'} ${printPattern(on.pattern, dice, printAlternative)}`;
  if (on.kind === 'farkle' && on.dice !== undefined) return `farkle with ${diceCount(on.dice)}`;
  if (on.kind === 'land') return "land on a rival's total";
  return on.kind === 'hot dice' ? 'get hot dice' : on.kind;
}

const printWhen = (when: When, dice: number): string =>
  when.on.kind === 'each'
    ? `for each ${when.on.face}`
    : `when you ${printOccasion(when, dice)}` +
      (when.inARow ? ` ${when.inARow} times in a row` : '') +
      (when.fromTime ? ` ${when.fromTime} or more times` : '');

/** What stands before the sign. Two statements with the same left side are about the same thing. */
export function printLeft({ kind, left }: Meaning<null>, dice: number): string {
  if (!left) return kind;
  if (kind === 'line') return printPattern(left, dice);
  if (kind === 'when') return printWhen(left, dice);
  return `${kind} ${kind === 'stop only if' ? left.map((tests) => tests.map(printTest).join(' and ')).join(' or ') : left}`;
}

const printSides = (sides: Dice): string =>
  sides.every((face, at) => face === +sides[0]! + at)
    ? `${sides[0]} to ${sides.at(-1)}`
    : sides.join(' ');

export function printValue({ kind, value }: Meaning, dice: number): string {
  switch (kind) {
    case 'line':
    case 'score':
      return printAmount(value);
    case 'box':
      return value.map((option) => printOption(option, dice)).join(', or ');
    case 'bonus':
      return `${number(value.points)} when ${value.section} reaches ${number(value.reaches)}`;
    case 'when':
      return value.map(printEffect).join(' and ');
    case 'players':
      return `${value.min}${value.max ? (value.max > value.min ? ` to ${value.max}` : '') : ' or more'}`;
    case 'faces':
      return printSides(value);
    case 'qualify':
      return value.dice.join(value.inOrder ? ' then ' : ' and ');
    case 'meld':
    case 'minimum':
      return printLeast(value);
    case 'target':
      return value.exact ? `exactly ${number(value.points)}` : printLeast(value.points);
    case 'example':
      return `${value.dice.join(' ')}${value.box ? ` in ${value.box}` : ''} = ${value.points.toLocaleString('en')}`;
  }
  if (typeof value === 'string') return value;
  return kind === 'winner' ? `first to win ${value} round${value > 1 ? 's' : ''}` : number(value);
}

export const printStatement = (meaning: Meaning, dice: number): string =>
  printLeft(meaning, dice) +
  (meaning.kind === 'stop only if'
    ? ''
    : (meaning.kind === 'line' ? ' = ' : ': ') + printValue(meaning, dice));
