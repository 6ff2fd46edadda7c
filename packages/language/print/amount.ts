import type { Amount } from '../../engine/index.ts';
import { number } from '../problem.ts';
import { inWords, plural } from './pattern.ts';

/** How tightly it holds together: 0 for a sum, 1 for a quotient, 2 for a product, 3 for a term. */
function binding(amount: Amount): number {
  if (amount.kind === 'number') return amount.value < 0 ? 0 : 3;
  return { '+': 0, '-': 0, '/': 1, x: 2 }[amount.kind as string] ?? 3;
}

const within = (amount: Amount, least: number): string =>
  binding(amount) < least ? `(${printAmount(amount)})` : printAmount(amount);

const TERMS = {
  face: 'face',
  sum: 'sum',
  times: 'times',
  'sum of all': 'sum of all dice',
  'sum of others': 'sum of the other dice',
};

export function printAmount(amount: Amount): string {
  if (amount.kind === 'number')
    return amount.value < 0 ? `0 - ${number(-amount.value)}` : number(amount.value);
  if (amount.kind === 'sum of') return `sum of ${plural(amount.face)}`;
  if (amount.kind === 'alike') return `${inWords(amount.size)} of a kind`;
  if (!('left' in amount)) return TERMS[amount.kind];
  const own = binding(amount);
  return `${within(amount.left, own)} ${amount.kind} ${within(amount.right, own ? 3 : 1)}`;
}
