import type { Box, Dice, Pattern } from '../../engine/index.ts';
import { number } from '../problem.ts';
import type { Effect, Kind, Meaning, MeaningOf, Test, When } from '../rules/meaning.ts';
import { printAmount } from './amount.ts';
import { diceCount, printAlternative, printHeading } from './pattern.ts';

const EFFECTS: Record<Effect['kind'], string> = {
  gain: 'gain',
  lose: 'lose',
  farkle: 'farkle',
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
  EFFECTS[effect.kind] + ('amount' in effect ? ` ${printAmount(effect.amount)}` : '');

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

/** The kinds whose value is a word or a number, which is printed as it is. */
type Plain = {
  [K in Kind]: MeaningOf<K>['value'] extends string | number ? K : never;
}[Kind];

const VALUES: {
  [K in Exclude<Kind, Plain> | 'meld' | 'minimum' | 'winner']: (
    value: MeaningOf<K>['value'],
    dice: number,
  ) => string;
} = {
  line: printAmount,
  score: printAmount,
  box: (options, dice) => options.map((option) => printOption(option, dice)).join(', or '),
  bonus: ({ points, section, reaches }) =>
    `${number(points)} when ${section} reaches ${number(reaches)}`,
  when: (effects) => effects.map(printEffect).join(' and '),
  players: ({ min, max }) => `${min}${max ? (max > min ? ` to ${max}` : '') : ' or more'}`,
  faces: printSides,
  qualify: ({ dice, inOrder }) => dice.join(inOrder ? ' then ' : ' and '),
  meld: (least) => printLeast(least),
  minimum: (least) => printLeast(least),
  winner: (winner) =>
    typeof winner === 'string' ? winner : `first to win ${winner} round${winner > 1 ? 's' : ''}`,
  target: ({ points, exact }) => (exact ? `exactly ${number(points)}` : printLeast(points)),
  example: ({ dice, box, points }) =>
    `${dice.join(' ')}${box ? ` in ${box}` : ''} = ${points.toLocaleString('en')}`,
};

export const printValue = ({ kind, value }: Meaning, dice: number): string =>
  kind in VALUES
    ? VALUES[kind as keyof typeof VALUES](value as never, dice)
    : (value as string | number).toLocaleString('en');

export const printStatement = (meaning: Meaning, dice: number): string =>
  printLeft(meaning, dice) +
  (meaning.kind === 'stop only if'
    ? ''
    : (meaning.kind === 'line' ? ' = ' : ': ') + printValue(meaning, dice));
