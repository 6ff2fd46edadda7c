import { distinct, linesOf, ownLine, worth } from '../../engine/index.ts';
import type { Amount, Dice, Face, Pattern } from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { printGroup } from '../print/pattern.ts';
import { quote, TOO_GREAT, type Fault } from '../problem.ts';
import type { Statement } from './meaning.ts';
import { facesOf, leadingFaces } from './possible.ts';

/** The most that an amount can come to, either way, or else why it cannot be worked out. */
type Bound = number | Fault;

/** How often an event is taken to happen in a long game. Past it, `play` still refuses an overflow. */
const MANY_TIMES = 1000;

/** Returns a check of whether a statement's amounts can always be worked out in this game. */
export function amountChecker(rules: Rules): (statement: Statement) => Fault | undefined {
  const { scoring, sides, dice } = rules;
  const lines = linesOf(scoring);
  const top = Math.max(...sides.map(worth));
  const known = new Map<string, Bound>();

  function ownBound(size: number, face: Face): Bound {
    const name = quote(printGroup({ size, face }));
    if (!known.has(name)) {
      const line = ownLine(lines, size, face);
      known.set(name, ['circle', `The points for ${name} depend on themselves. Give a number.`]);
      known.set(
        name,
        line
          ? bound(line.amount, face)
          : ['absent-line', `It needs the points for ${name}, which no line gives.`],
      );
    }
    return known.get(name)!;
  }

  function bound(amount: Amount, face: Face): Bound {
    if (amount.kind === 'number') return Math.abs(amount.value);
    if (amount.kind === 'alike') return ownBound(amount.size, face);
    if (amount.kind === 'times') return MANY_TIMES;
    if (!('left' in amount)) return amount.kind === 'face' ? top : top * dice;
    const [left, right] = [bound(amount.left, face), bound(amount.right, face)];
    if (typeof left !== 'number') return left;
    if (typeof right !== 'number') return right;
    if (amount.kind === '/') return right ? left : ['divide-by-zero', 'It divides by 0.'];
    const most = amount.kind === 'x' ? left * right : left + right;
    return Number.isSafeInteger(most) ? most : TOO_GREAT;
  }

  function whyNot(amounts: readonly Amount[], faces: Dice, atOnce = 1): Fault | undefined {
    for (const amount of amounts)
      for (const face of faces) {
        const most = bound(amount, face);
        if (typeof most !== 'number') return most;
        if (!Number.isSafeInteger(most * atOnce)) return TOO_GREAT;
      }
    return undefined;
  }

  const leading = (pattern: Pattern): Dice =>
    distinct(pattern.flatMap((shape) => leadingFaces(shape, rules)));

  return ({ kind, left, value }) => {
    // One keep may hold a line once for each die.
    if (kind === 'line') return whyNot([value], leading(left), dice);
    if (kind === 'score') return whyNot([value], [0]);
    if (kind !== 'box' && kind !== 'when') return undefined;
    const amounts = value.flatMap((part) => ('amount' in part ? part.amount : []));
    if (kind === 'box') return whyNot(amounts, [0]);
    const { on } = left;
    return whyNot(
      amounts,
      'pattern' in on ? leading(on.pattern) : 'face' in on ? [on.face] : facesOf(rules),
    );
  };
}
