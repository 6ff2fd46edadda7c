import { alike, count, leadingFace, sum, worth, type Dice, type Face } from './dice.ts';
import { loneGroup } from './pattern.ts';
import type { ScoringLine } from './rules.ts';

/** `double A` is `2 x A`, and `half A` is `A / 2`. */
export type Amount =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'face' | 'sum' | 'sum of all' | 'sum of others' | 'times' }
  | { readonly kind: 'sum of'; readonly face: Face }
  /** `three of a kind` as an amount. */
  | { readonly kind: 'alike'; readonly size: number }
  | { readonly kind: '+' | '-' | 'x' | '/'; readonly left: Amount; readonly right: Amount };

/** What the words of an amount stand for. */
export interface Terms {
  /** The whole roll or hand. */
  readonly all: Dice;
  /** The dice that the pattern matched. */
  readonly matched: Dice;
  readonly qualifiers?: Dice;
  readonly times?: number;
  readonly lines?: readonly ScoringLine[];
}

/** The line by which this many of one face pay, whatever the roll. One that names the face comes first. */
export function ownLine(
  lines: readonly ScoringLine[],
  size: number,
  face: Face,
): ScoringLine | undefined {
  const naming = (named?: Face): ScoringLine | undefined =>
    lines.find(({ pattern }) =>
      pattern.map(loneGroup).some((group) => group?.size === size && group.face === named),
    );
  return naming(face) ?? naming();
}

/** `known` holds what each size of group has paid, so that lines which name each other stay cheap. */
export function evaluate(amount: Amount, terms: Terms, known: number[] = []): number {
  switch (amount.kind) {
    case 'number':
      return amount.value;
    case 'face':
      return worth(leadingFace(terms.matched));
    case 'sum':
      return sum(terms.matched);
    case 'sum of all':
      return sum(terms.all);
    case 'sum of others':
      return sum(terms.all) - sum(terms.qualifiers ?? []);
    case 'sum of':
      return count(terms.all, amount.face) * worth(amount.face);
    case 'times':
      return terms.times ?? 1;
    case 'alike': {
      const face = leadingFace(terms.matched);
      const line = ownLine(terms.lines ?? [], amount.size, face);
      const own = { ...terms, matched: alike(amount.size, face) };
      return (known[amount.size] ??= line ? evaluate(line.amount, own, known) : 0);
    }
  }
  const left = evaluate(amount.left, terms, known);
  const right = evaluate(amount.right, terms, known);
  if (amount.kind === '+') return left + right;
  if (amount.kind === '-') return left - right;
  // `|| 0` turns -0 into 0.
  return (amount.kind === 'x' ? left * right : right && Math.floor(left / right)) || 0;
}
