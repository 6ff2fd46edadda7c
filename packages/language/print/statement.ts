import type { Dice, Face, Occasion } from '../../engine/index.ts';
import { EFFECTS } from '../effects.ts';
import { number } from '../problem.ts';
import { isGuard, type ByCounter, type Kind, type KindCounts } from '../rules/meaning.ts';
import type { Meaning, MeaningOf, When } from '../rules/meaning.ts';
import type { Amount, Option } from '../rules/terms.ts';
import { printAmount, printCondition } from './amount.ts';
import { diceCount, printAlternative, printPattern } from './pattern.ts';

/** 501 was most likely written as "more than 500". */
export const isJustOver = (least: number): boolean => least % 50 === 1 && least > 1;

const printPlain = (value: string | number): string =>
  typeof value === 'number' ? number(value) : value;

const printSetting = (value: number | Amount, dice: number): string =>
  typeof value === 'number' ? number(value) : printAmount(value, dice);

const printLeast = (least: number | Amount, dice: number): string =>
  typeof least === 'number' && isJustOver(least)
    ? `more than ${number(least - 1)}`
    : printSetting(least, dice);

export const printOption = ({ pattern, amount }: Option, dice: number): string =>
  (pattern ? `${printPattern(pattern, dice)} = ` : '') + printAmount(amount, dice);

const OCCASIONS: Record<Occasion['kind'], string> = {
  each: 'for each',
  'each die': 'for each die',
  button: 'you may',
  roll: 'when you roll',
  keep: 'when you keep',
  finish: 'when you finish with',
  farkle: 'when you farkle',
  score: 'when you score',
  'hot dice': 'when you get hot dice',
  'fail to qualify': 'when you fail to qualify',
  land: "when you land on a rival's total",
  'turn starts': 'when your turn starts',
  'turn ends': 'when your turn ends',
  'win round': 'when you win the round',
  'lose round': 'when you lose the round',
  'game ends': 'when the game ends',
};

function printDetail(on: Occasion, dice: number): string {
  if ('pattern' in on) return ` ${printPattern(on.pattern, dice, printAlternative)}`;
  if (on.kind === 'each' || on.kind === 'button') return ` ${'face' in on ? on.face : on.name}`;
  if (on.kind === 'farkle' && on.dice !== undefined) return ` with ${diceCount(on.dice)}`;
  return on.kind === 'score' && on.box ? ` in ${on.box}` : '';
}

export const printWhen = (when: When, dice: number): string =>
  OCCASIONS[when.on.kind] +
  printDetail(when.on, dice) +
  (when.inARow ? ` ${when.inARow} times in a row` : '') +
  (when.fromTime ? ` ${when.fromTime} or more times` : '') +
  (when.if ? `, if ${printCondition(when.if, dice)}` : '');

/** What stands before the sign. Two statements with the same left side are about the same thing. */
export function printLeft(meaning: Meaning<null>, dice: number): string {
  const { kind, left } = meaning;
  if (left === undefined) return kind === 'dice set' ? 'dice' : kind;
  if (kind === 'line') return printPattern(left, dice);
  if (kind === 'when') return printWhen(left, dice);
  return `${kind} ${typeof left === 'object' ? printCondition(left, dice) : left}`;
}

const printSides = (sides: Dice): string =>
  sides[1] !== undefined && sides.every((face, at) => face === +sides[0]! + at)
    ? `${sides[0]} to ${sides.at(-1)}`
    : sides.join(' ');

const printKinds = (set: KindCounts): string =>
  set.map(({ count, name }) => `${count} ${name}`).join(', ');

const printOptions = (options: readonly Option[], dice: number): string =>
  options.map((option) => printOption(option, dice)).join(', or ');

const printRanking = (by: string | ByCounter): string =>
  typeof by === 'string' ? by : `${by.most ? 'most' : 'fewest'} ${by.counter}`;

/** The kinds whose value is a word or a number, which is printed as it is. */
type Plain = {
  [K in Kind]: MeaningOf<K>['value'] extends string | number ? K : never;
}[Kind];

type Printers = {
  [K in Kind as K extends Plain ? never : K]: (
    value: MeaningOf<K>['value'],
    dice: number,
  ) => string;
};

const VALUES: Printers & { wild: (face: Face) => string } = {
  line: (amount, dice) => printAmount(amount, dice),
  score: (amount, dice) => printAmount(amount, dice),
  box: printOptions,
  hand: printOptions,
  column: (ways) => ways.map((way) => (typeof way === 'number' ? `x ${way}` : way)).join(' and '),
  bonus: ({ points, section, reaches }) =>
    `${number(points)} when ${section} reaches ${number(reaches)}`,
  counter: ({ start, each }) => number(start) + (each ? ` each ${each}` : ''),
  when: (effects, dice) =>
    effects.map((effect) => EFFECTS.module.printEffect(effect, dice)).join(' and '),
  players: ({ min, max }) => `${min}${max ? (max > min ? ` to ${max}` : '') : ' or more'}`,
  faces: printSides,
  die: printSides,
  tiles: printSides,
  'dice set': printKinds,
  cup: printKinds,
  wild: String,
  weights: (weights) => weights.join(' '),
  'weights of': (weights) => weights.join(' '),
  rolls: printSetting,
  'dice to roll': (value, dice) =>
    typeof value === 'string'
      ? value
      : value.fewest
        ? `${printAmount(value.fewest, dice, 0)} to ${printAmount(value.most, dice, 0)}`
        : printAmount(value.most, dice),
  qualify: ({ dice, inOrder }) => dice.join(inOrder ? ' then ' : ' and '),
  meld: printLeast,
  minimum: printLeast,
  winner: (winner) =>
    typeof winner === 'number'
      ? `first to win ${winner} round${winner > 1 ? 's' : ''}`
      : printRanking(winner),
  tie: (breaks) => breaks.map(printRanking).join(', then '),
  target: ({ points, exact }, dice) =>
    exact ? `exactly ${printSetting(points, dice)}` : printLeast(points, dice),
  example: ({ dice, box, points }) =>
    `${dice.join(' ')}${box ? ` in ${box}` : ''} = ${printPlain(points)}`,
};

export const printValue = ({ kind, value }: Meaning, dice: number): string =>
  kind in VALUES
    ? (VALUES[kind as keyof Printers] as (value: unknown, dice: number) => string)(value, dice)
    : printPlain(value as string | number);

export function printStatement(meaning: Meaning, dice: number): string {
  const { kind, value } = meaning;
  const left = printLeft(meaning, dice);
  if (isGuard(meaning)) return left;
  const flags =
    kind === 'counter' ? (value.hidden ? 'hidden ' : '') + (value.shared ? 'shared ' : '') : '';
  return flags + left + (kind === 'line' ? ' = ' : ': ') + printValue(meaning, dice);
}
