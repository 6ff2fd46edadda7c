// Amounts and conditions, which stand within each other.
import { number } from '../problem.ts';
import type { Amount, Comparison, Condition, PlainTerm, Test } from '../rules/terms.ts';
import { inWords, plural, printAlternative, printPattern } from './pattern.ts';

/** How tightly it holds together: -1 for an `if`, 0 for a sum, 1 for a quotient, 2 for a product, 3 for a term. */
function binding(amount: Amount): number {
  if (amount.kind === 'number') return amount.value < 0 ? 0 : 3;
  return { if: -1, '+': 0, '-': 0, '/': 1, x: 2 }[amount.kind as string] ?? 3;
}

/** The others are printed as their kind. */
const TERMS: Partial<Record<PlainTerm, string>> = {
  'sum of all': 'sum of all dice',
  'sum of others': 'sum of the other dice',
  'open tiles': 'sum of open tiles',
};

const OWNED: readonly Amount['kind'][] = ['total', 'tokens', 'seat', 'round score'];

/** `dice` is how many the game has. Beside a rival's terms, the player's own are marked as `yours`. */
export function printAmount(amount: Amount, dice: number, least = -1, yours = false): string {
  const own = binding(amount);
  const inner = (part: Amount, bound: number): string => printAmount(part, dice, bound, yours);
  if (own < least) return `(${inner(amount, -1)})`;
  if ('left' in amount)
    return `${inner(amount.left, own)} ${amount.kind} ${inner(amount.right, own ? 3 : 1)}`;
  switch (amount.kind) {
    case 'number':
      return amount.value < 0 ? `0 - ${number(-amount.value)}` : number(amount.value);
    case 'sum of':
    case 'number of':
      return `${amount.kind} ${plural(amount.face)}`;
    case 'showing':
      return `number of dice showing ${inner(amount.amount, 3)}`;
    case 'alike':
      return `${inWords(amount.size)} of a kind`;
    case 'counter':
      return amount.counter;
    case 'word':
      return amount.word;
    case 'box':
      return `box ${amount.box}`;
    case 'if': {
      const otherwise = amount.else ? `, else ${inner(amount.else, -1)}` : '';
      return `${inner(amount.amount, 0)} if ${printCondition(amount.if, dice)}${otherwise}`;
    }
    default:
      return (
        (yours && OWNED.includes(amount.kind) ? 'your ' : '') + (TERMS[amount.kind] ?? amount.kind)
      );
  }
}

const PLURAL: readonly Amount['kind'][] = [
  'turn points',
  'dice kept',
  'dice left',
  'tokens',
  'players',
];

/** Whether it takes "are". */
export const isPlural = (subject: Amount): boolean =>
  subject.kind === 'counter' ? /[^s]s$/i.test(subject.counter) : PLURAL.includes(subject.kind);

export function printComparison(test: Comparison, dice: number, yours = false): string {
  const { subject, not, how, amount, upTo } = test;
  const bound = (part: Amount): string => printAmount(part, dice, 0, yours);
  return [
    printAmount(subject, dice, 0),
    isPlural(subject) ? 'are' : 'is',
    not ? 'not' : [],
    how === 'equal' ? [] : how,
    bound(amount),
    upTo ? ['to', bound(upTo)] : [],
  ]
    .flat()
    .join(' ');
}

export function printTest(test: Test, dice: number): string {
  if (test.kind === 'is') return printComparison(test, dice);
  if (test.kind === 'started') return 'you started the round';
  return `you ${test.not ? 'do not ' : ''}have ${printPattern(test.pattern, dice, printAlternative)}`;
}

/** A pattern takes all the `and`s and `or`s that it can, so an amount that follows one is fenced off. */
export function printCondition(condition: Condition, dice: number): string {
  let before: Test | undefined;
  const fenced = (test: Test): string => {
    const text = printTest(test, dice);
    const subject =
      before?.kind === 'have' && test.kind === 'is' && printAmount(test.subject, dice, 0);
    before = test;
    const mistakable =
      subject &&
      /^(\d|\w+ of a kind|(an?|any|each|single|exactly|full|run|straight|pairs?|triplet?s?)\b)/i.test(
        subject,
      );
    return mistakable ? `(${subject})${text.slice(subject.length)}` : text;
  };
  return condition.map((tests) => tests.map(fenced).join(' and ')).join(' or ');
}
