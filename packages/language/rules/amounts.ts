import { distinct, linesOf, ownLine, valueOfFace } from '../../engine/index.ts';
import type { Dice, Face, Pattern } from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { printGroup } from '../print/pattern.ts';
import { quote, TOO_GREAT, type Fault } from '../problem.ts';
import { allOf, isGuard, type Statement } from './meaning.ts';
import { facesOf, leadingFaces } from './possible.ts';
import { amountsIn, amountsOfEffect, operandsOf, type Amount } from './terms.ts';

/** The most that an amount can come to, either way, or else why it cannot be worked out. */
type Bound = number | Fault;

/** How often an event is taken to happen in a long game. Past it, `play` still refuses an overflow. */
const MANY_TIMES = 1000;

/** Returns a check of whether a statement's amounts can always be worked out in this game. */
export function amountChecker(rules: Rules): (statement: Statement) => Fault | undefined {
  const { scoring, sides, dice } = rules;
  const lines = linesOf(scoring);
  const top = Math.max(...sides.map((face) => Math.abs(valueOfFace(face, rules.values))));
  const written = allOf(rules.statements, 'line');
  const known = new Map<string, Bound>();

  function ownBound(size: number, face: Face): Bound {
    const name = quote(printGroup({ size, face }));
    if (!known.has(name)) {
      const line = ownLine(lines, size, face);
      known.set(name, ['circle', `The points for ${name} depend on themselves. Give a number.`]);
      known.set(
        name,
        line
          ? bound(written[lines.indexOf(line)]!.value, face)
          : ['absent-line', `It needs the points for ${name}, which no line gives.`],
      );
    }
    return known.get(name)!;
  }

  function bound(amount: Amount, face: Face): Bound {
    if (amount.kind === 'number') return Math.abs(amount.value);
    if (amount.kind === 'alike') return ownBound(amount.size, face);
    if (amount.kind === 'times') return MANY_TIMES;
    if (amount.kind === 'face') return top;
    if (amount.kind.startsWith('sum')) return top * dice;
    if (!('left' in amount)) {
      // What the game's own terms come to is known only in play, which refuses an overflow.
      const inner = operandsOf(amount).map((part) => bound(part, face));
      const branches = amount.kind === 'if' ? inner.slice(0, amount.else ? 2 : 1) : [1];
      return inner.find((most) => typeof most !== 'number') ?? Math.max(...(branches as number[]));
    }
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

  return (statement) => {
    const { kind, left, value } = statement;
    if (isGuard(statement)) return whyNot(amountsIn(statement.left), facesOf(rules));
    // One keep may hold a line once for each die.
    if (kind === 'line') return whyNot([value], leading(left), dice);
    if (kind === 'score') return whyNot([value], [0]);
    if (kind === 'box' || kind === 'hand')
      return whyNot(
        value.map(({ amount }) => amount),
        [0],
      );
    if (kind !== 'when') {
      const { points, fewest, most } = value as Record<string, unknown>;
      const amounts = [value, points, fewest, most].filter(
        (part) => (part as Amount | undefined)?.kind,
      );
      return whyNot(amounts as Amount[], facesOf(rules));
    }
    const { on } = left;
    const amounts = [...amountsIn(left.if), ...value.flatMap(amountsOfEffect)];
    return whyNot(
      amounts,
      'pattern' in on ? leading(on.pattern) : 'face' in on ? [on.face] : facesOf(rules),
    );
  };
}
