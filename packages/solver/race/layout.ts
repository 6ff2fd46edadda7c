// What each of a race's charts holds, and whether that is too much.
import type { Kit } from '../lines/kit.ts';
import { inTheWay, tooMuch } from '../obstacle.ts';
import type { Obstacle } from '../results.ts';
import { lineOf } from '../traits.ts';
import { once, type Work } from '../work.ts';
import { boundsOf, effortOf, firstBand, furtherOf } from './bounds.ts';
import { guardsOf, type Guards } from './guards.ts';
import { Histories } from './histories.ts';
import { endingLine } from './model.ts';
import { MOST_SIDES, sidesOf, type Sides } from './sides.ts';

export interface Layout {
  readonly sides: Sides;
  readonly guards: Guards;
}

/**
 * The most that a first chart may take, as `effortOf` reckons it: about three minutes for someone
 * who has asked for the answer, and else what a page or a bot can bear.
 */
export const MOST_EFFORT = { asked: 1.2e13, unasked: 3e12, rough: 6e11 };

export const tooLong = ({ rules }: Kit): Obstacle =>
  tooMuch(endingLine(rules) ?? lineOf(rules, 'target'));

/** The `nth` chart, unless it has more sides than fit in memory. */
export function* layOut(
  kit: Kit,
  histories: Histories,
  nth: number,
  band: number,
): Work<Layout | Obstacle> {
  const bounds = boundsOf(kit, histories, nth, band);
  if (bounds.top - bounds.bottom > MOST_SIDES) return tooMuch(lineOf(kit.rules, 'target'));
  const guards = yield* guardsOf(kit, bounds);
  const sides = yield* sidesOf(histories, bounds, guards.mayIdle);
  if (histories.offLevel) return inTheWay(histories.offLevel)!;
  return sides ? { sides, guards } : tooLong(kit);
}

export const ifBearable = (
  kit: Kit,
  laid: Layout | Obstacle,
  mostEffort: number,
): Layout | Obstacle =>
  'line' in laid || effortOf(kit, laid.sides) <= mostEffort ? laid : tooLong(kit);

/** The `nth` chart of the very game. */
export const exactLayout = (kit: Kit, nth: number, band: number): Work<Layout | Obstacle> =>
  layOut(kit, new Histories(kit.plans.game, furtherOf(kit, nth)), nth, band);

export const firstLayout = once((kit: Kit) => exactLayout(kit, 0, firstBand(kit)));
