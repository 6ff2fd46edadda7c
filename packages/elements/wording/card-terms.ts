import { alike, sorted } from '../../engine/index.ts';
import type {
  Alternative,
  Amount,
  Condition,
  Face,
  Group,
  Pattern,
  Test,
} from '../../engine/index.ts';
import { list, number, plural } from './format.ts';

// The language's patterns, amounts and conditions, as they are said at the table.

export const SMALL = 'no one two three four five six seven eight nine ten'.split(' ');

export const capital = (text: string): string => text.replace(/./u, (first) => first.toUpperCase());

export const diceCount = (count: number): string => plural(count, 'die', 'dice');

/** "5s", "W’s". */
export const facePlural = (face: Face): string => `${face}${/^\D$/.test(`${face}`) ? '’' : ''}s`;

function groupWords({ size, face }: Group, times = 1): string {
  if (face !== undefined) return `${SMALL[size]} ${size > 1 ? facePlural(face) : face}`;
  const many = ['different dice', 'pairs', 'triples'][size - 1] ?? `sets of ${SMALL[size]}`;
  const one = ['any die', 'a pair'][size - 1] ?? `${SMALL[size]} of a kind`;
  return times > 1 ? `${SMALL[times]} ${many}` : one;
}

function shapeWords(shape: Alternative, dice?: number): string {
  if (shape.kind === 'run')
    return shape.length === dice ? 'a straight' : `${SMALL[shape.length]} in a row`;
  if (shape.kind === 'total') return `dice that add up to ${shape.total}`;
  if (shape.kind === 'no score') return 'nothing that scores';
  const { groups, exactly } = shape;
  if (groups[1] && groups.every(({ face }) => face !== undefined)) {
    return sorted(groups.flatMap(({ size, face }) => alike(size, face!))).join('-');
  }
  const names = groups.map((group) => groupWords(group));
  const said = list([
    ...new Set(
      groups.map((group, at) =>
        groupWords(group, names.filter((name) => name === names[at]).length),
      ),
    ),
  ]);
  if (/^(three of a kind and a pair|a pair and three of a kind)$/.test(said)) return 'a full house';
  return exactly ? `exactly ${said}` : said;
}

/** Given how many `dice` the game has, a run of them all is called a straight. */
export const patternWords = (pattern: Pattern, dice?: number): string =>
  list(
    pattern.map(
      (shape) =>
        shapeWords(shape, dice) +
        (shape.inDice ? ` in a roll of ${diceCount(shape.inDice)}` : '') +
        (shape.firstRoll ? ' on the first roll' : ''),
    ),
    'or',
  );

const binding = ({ kind }: Amount): number => ({ '+': 0, '-': 0, x: 1, '/': 1 })[kind as '+'] ?? 2;

export function amountWords(amount: Amount): string {
  if (amount.kind === 'number') return number(amount.value);
  if (amount.kind === 'sum of') return `the sum of the ${facePlural(amount.face)}`;
  if (amount.kind === 'alike')
    return `the ${groupWords(amount)
      .replace(/^a(ny)? /, '')
      .replaceAll(' ', '-')} score`;
  if (!('left' in amount)) {
    return {
      face: 'the number shown',
      sum: 'the sum of those dice',
      'sum of all': 'the sum of all the dice',
      'sum of others': 'the sum of the other dice',
      times: 'the times it has happened to you',
    }[amount.kind];
  }
  const { kind, left, right } = amount;
  const side = (part: Amount, bracket: boolean): string =>
    bracket ? `(${amountWords(part)})` : amountWords(part);
  const first = side(left, binding(left) < binding(amount));
  const second = side(right, binding(right) <= binding(amount));
  if (kind === '/') return `${first} ÷ ${second} (rounded down)`;
  return `${first} ${{ x: '×', '-': '−', '+': '+' }[kind]} ${second}`;
}

function testWords({ quantity, not, min, max, multipleOf }: Test): string {
  const subject = {
    'turn points': 'the turn’s score',
    total: 'your total',
    'new total': 'your total with this turn',
    'dice kept': 'the number of dice kept',
    'dice left': 'the number of dice left',
  }[quantity];
  const test = multipleOf
    ? `a multiple of ${number(multipleOf)}`
    : max === undefined
      ? `at least ${number(min!)}`
      : min === undefined
        ? `at most ${number(max)}`
        : min === max
          ? number(min)
          : `from ${number(min)} to ${number(max)}`;
  return `${subject} is ${not ? 'not ' : ''}${test}`;
}

export const conditionWords = (condition: Condition): string =>
  condition.map((tests) => tests.map(testWords).join(' and ')).join(', or ');
