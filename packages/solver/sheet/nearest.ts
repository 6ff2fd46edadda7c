import { underRules } from '../bridge/state.ts';
import { withBonuses, type Model } from '../model/index.ts';
import type { Work } from '../work.ts';
import { tooLarge } from './obstacles.ts';
import { solveSheet, type SheetSolution } from './solve.ts';

/**
 * Where its bonuses make a sheet too large, best play of the sheet without the smallest of them.
 * Undefined if it is too large even with none.
 */
export function* solveNearestSheet(model: Model): Work<SheetSolution | undefined> {
  const { bonuses } = model.sheet!;
  const largestFirst = bonuses.toSorted((a, b) => Math.abs(b.points) - Math.abs(a.points));
  // Each further section multiplies the positions, so more than a few never fit.
  for (let kept = Math.min(largestFirst.length - 1, 3); kept >= 0; kept--) {
    const nearest = withBonuses(model, largestFirst.slice(0, kept));
    yield 0;
    if (tooLarge(nearest)) continue;
    const { value, moves } = yield* solveSheet(nearest);
    return { value, moves: (state) => moves(underRules(state, nearest.rules)) };
  }
  return undefined;
}
