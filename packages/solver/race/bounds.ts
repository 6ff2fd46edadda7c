// How much of a race is tabled, and whether that is too much.
import { freeFrom } from '../lines/guards.ts';
import { bankableAtFirst, type Kit } from '../lines/kit.ts';
import { does } from '../reactions.ts';
import { isChased } from '../traits.ts';
import type { Histories } from './histories.ts';
import type { Bounds, Sides } from './sides.ts';

/** A first guess at the lead beyond which everyone knocks. */
export const firstBand = ({ form, plans }: Kit): number =>
  Math.ceil((2 * form.mean) / plans.game.step) + 2;

/** How far the `nth` chart follows a count past the time from which its line fires. */
export const furtherOf = ({ rules, form }: Kit, nth: number): number =>
  Math.ceil(1.5 ** nth * Math.max(1, Math.round(rules.target!.points / (8 * form.mean || 1))));

/** The levels of the `nth` chart. Each has more room than the last, where the rules have a use for it. */
export function boundsOf(kit: Kit, histories: Histories, nth: number, band: number): Bounds {
  const { rules, plans, form } = kit;
  const goal = Math.ceil(rules.target!.points / plans.game.step);
  const optional = rules.settings.knock === 'optional' && isChased(rules);
  const falls = histories.followed.some((rule) => does(rule, 'loss'));
  const rises = histories.followed.some((rule) => does(rule, 'gain'));
  // Without losses only the lead matters past the target, unless a gain comes before the meld.
  const turns = falls ? 5.5 * 1.3 ** nth : rises ? nth : 0;
  const room = Math.ceil(turns * Math.max(1, form.mean / plans.game.step));
  const top = optional ? Math.max(goal + room, 2 * band + (room >> 2)) : goal - 1;
  const bottom = falls && rules.negativeTotals ? -room : 0;
  const cutsOff = (optional && (falls || rises)) || bottom < 0 || histories.capped.length > 0;
  return { goal, optional, top, bottom, cutsOff };
}

/** A measure of the time that it takes. Turns are long where no number of points makes a bank sure. */
export function effortOf(kit: Kit, { all, top, bottom, histories }: Sides): number {
  const { plans, cut, rules } = kit;
  const { game } = plans;
  const risky = game.rolls.every(({ farkle }) => farkle) || !isChased(rules);
  const sure = rules.target!.exact || (risky && freeFrom(game, bankableAtFirst(kit)) < cut.rows);
  const rows = Math.min(cut.rows, sure ? (top - bottom) / 2 + cut.rows / 15 : Infinity);
  // Sweeps are many, but leave out more of the chart, and work out each turn once.
  const passes = all.some(({ setback }) => setback) ? 6 : 10;
  return (all.length ** 2 / histories.seats) * (rows * game.effort + 2000) * passes;
}

/** How closely the `nth` chart is solved: more so where that is cheap, less where another sweep is dear. */
export function toleranceOf(kit: Kit, sides: Sides): number {
  const effort = effortOf(kit, sides);
  if (effort < 7e8 && !sides.cutsOff) return 2e-10;
  return effort > 2e11 ? 6e-7 : 2e-7;
}
