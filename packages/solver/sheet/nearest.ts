import type { Rules, State } from '../../engine/index.ts';
import type { Work } from '../work.ts';
import { tooLarge } from './obstacles.ts';
import { solveSheet, type SheetSolution } from './solve.ts';

/**
 * Where its bonuses make a sheet too large, best play of the sheet without the smallest of them.
 * Undefined if it is too large even with none.
 */
export function* solveNearestSheet(rules: Rules): Work<SheetSolution | undefined> {
  const { scoring: whole } = rules;
  if (whole.kind !== 'sheet') return undefined;
  const largestFirst = whole.bonuses.toSorted((a, b) => Math.abs(b.points) - Math.abs(a.points));
  // Each further section multiplies the positions, so more than a few never fit.
  for (let kept = Math.min(largestFirst.length - 1, 3); kept >= 0; kept--) {
    const scoring = { ...whole, bonuses: largestFirst.slice(0, kept) };
    const nearest = { ...rules, scoring };
    yield 0;
    if (tooLarge(nearest, scoring)) continue;
    const { value, moves } = yield* solveSheet(nearest);
    return {
      value,
      moves: (state: State) => moves({ ...state, rules: { ...state.rules, scoring } }),
    };
  }
  return undefined;
}
