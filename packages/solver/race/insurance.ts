// The race is solved without insurance. If no single use of it then does better, no use of it does.
import { inTheWay } from '../obstacle.ts';
import { gambledRows, leastForHotDice, mayGamble } from '../lines/gamble.ts';
import type { Kit } from '../lines/kit.ts';
import { diceAt, rollsAt } from '../lines/plan.ts';
import type { Obstacle } from '../results.ts';
import { upTo } from '../rolls.ts';
import { bankTest } from '../staging.ts';
import { isChased, lineOf } from '../traits.ts';
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import type { History, Place } from './histories.ts';
import { leadMustHold } from './last-turn.ts';
import { endingRules, gainingRule } from './model.ts';
import { LANES } from './row.ts';
import type { Side } from './sides.ts';
import type { Turn, Turns } from './turns.ts';

/** With this step, it takes five halvings in one turn to lose what is over. */
const LEAST_STEP = 25;
/** Insurance that gains no more than rounding does is not right. */
const NO_GAIN = 1e-11;

/** What keeps insurance from being followed in the last turn, or from being weighed before it. */
export function whyNotInsured(kit: Kit): Obstacle | undefined {
  const { rules, plans, chase } = kit;
  if (!mayGamble(plans.game)) return undefined;
  const { meld = 0, minimum = 0 } = rules.settings;
  // A roll's own lines fire before the insured points are paid.
  const early = endingRules(rules).some(({ on, line }) => line && on.kind !== 'farkle');
  const { step } = plans.game;
  // The chaser's points between two rows are taken to stay so, however often they are halved.
  const fine = step > 1 && step < LEAST_STEP;
  const offLevel = gainingRule(rules) && (fine || meld % step || minimum % step);
  const chased = isChased(rules) && mayGamble(plans.last);
  const unknown = chased && (!chase.chasers[1]!.steady || leadMustHold(kit) || offLevel);
  return inTheWay(!!(early || unknown) && lineOf(rules, 'insurance'));
}

/** The worth of the farkles of all the dice, for one who meets them so. */
function farkledAt(chart: Chart, { history, level }: Place, rival: Side): number {
  const { histories } = chart.sides;
  let worth = 0;
  for (const farkle of histories.farkles(history, level))
    if (farkle.menu === histories.plan.dice - 1)
      worth += farkle.chance * chart.ended(farkle.history, farkle.level, rival);
  return worth;
}

/** What it adds to a roll of all the dice that a farkle pays so many rows. */
export const coverOf = (chart: Chart, mover: Side, rival: Side, rows: number): number =>
  farkledAt(chart, { history: mover.insured, level: mover.level + rows }, rival) -
  farkledAt(chart, mover, rival);

/**
 * Whether insuring once gains over best play without it, in any turn before the last. Points
 * between two rows are given the worth of the better.
 */
export function* insurancePays(turns: Turns): Work<boolean> {
  const { chart, lanes } = turns;
  const { plan, values } = lanes;
  if (!mayGamble(plan)) return false;
  const { all, histories, bottom, top } = chart.sides;
  const stride = plan.width * LANES;
  const least = Math.ceil(leastForHotDice(plan.menus) / plan.step);
  const halves = upTo(lanes.floors.length / LANES).map((row) => gambledRows(plan, row));
  const hotStands = upTo(plan.width).filter((stand) => !(stand % plan.dice) && diceAt(plan, stand));
  const allowed = new Map<unknown, boolean[]>();
  const mayInsure = (mover: Side): boolean[] => {
    const guard = turns.guards.of(mover);
    const standing = { total: mover.level * plan.step, onBoard: mover.history.onBoard };
    if (!allowed.has(guard)) {
      const mayBePaid = bankTest(plan.menus.rules, standing, 0, false);
      allowed.set(
        guard,
        halves.map((half) => mayBePaid(Math.round(half * plan.step))),
      );
    }
    return allowed.get(guard)!;
  };
  const span = top - bottom + halves.length;
  /** By history and level, against the rival at hand; NaN until it is wanted. */
  const paid = new Float64Array(histories.all.length * span);
  /** By hot stand, row and lane: what a roll must be worth for insuring down to there to gain. */
  const bars = hotStands.map(() => new Float64Array(halves.length * LANES));

  function paidAt(history: History, level: number, rival: Side): number {
    const at = history.id * span + level - bottom;
    if (Number.isNaN(paid[at])) paid[at] = farkledAt(chart, { history, level }, rival);
    return paid[at]!;
  }

  /** No roll is worth more than its stand, so a bar that the stand does not pass is left out. */
  function setBars({ mover, rival }: Turn, lane: number, reached: number): void {
    const may = mayInsure(mover);
    const bare = farkledAt(chart, mover, rival);
    for (let nth = 0; nth < hotStands.length; nth++) {
      const [own, column] = [bars[nth]!, hotStands[nth]! * LANES + lane];
      for (let row = least; row <= reached; row++) {
        if (!may[row]) continue;
        const without = values[row * stride + column]! + bare;
        for (let half = Math.floor(halves[row]!); half < halves[row]! + 1; half++) {
          const bar = without - paidAt(mover.insured, mover.level + half, rival);
          const at = half * LANES + lane;
          // Row 0 is not filled in.
          if (bar < own[at]! && (!half || bar < values[half * stride + column]!)) own[at] = bar;
        }
      }
    }
  }

  function paysIn(batch: readonly Turn[]): boolean {
    const rows = turns.begin(batch);
    // Best play can come to no more points than these.
    const reached = rows + plan.reach - 1;
    const most = Math.ceil(halves[reached]!);
    turns.fill(batch, Math.max(rows, most + 1));
    for (const own of bars) own.fill(Infinity, 0, (most + 1) * LANES);
    batch.forEach((turn, lane) => setBars(turn, lane, reached));
    // Upwards, since a roll overwrites the rows below it.
    for (let row = 0; row <= most; row++)
      for (let nth = 0; nth < hotStands.length; nth++) {
        let rolled: Float64Array | undefined;
        for (let lane = 0; lane < batch.length; lane++) {
          const bar = bars[nth]![row * LANES + lane]!;
          if (bar === Infinity) continue;
          rolled ??= lanes.roll(row, rollsAt(plan, hotStands[nth]!));
          if (rolled[lane]! - bar > NO_GAIN) return true;
        }
      }
    return false;
  }

  for (const rival of all) {
    paid.fill(NaN);
    const movers = all.filter(({ history }) => histories.meet(history, rival.history));
    const list = movers.map((mover) => ({ mover, rival, first: false, chance: 0, doubt: 0 }));
    for (let from = 0; from < list.length; from += LANES) {
      if (paysIn(list.slice(from, from + LANES))) return true;
      if (turns.isDue()) yield rival.id / all.length;
    }
  }
  return false;
}
