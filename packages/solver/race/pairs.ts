// After a farkle the rival moves from the same totals, so each of the two turns hangs on the other.
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import type { Side } from './sides.ts';
import type { Turn, Turns } from './turns.ts';

/** A turn, which gives the chart the rival's chance. */
export interface Half extends Turn {
  readonly entry: number;
  /** What the rival would have by knocking before it. */
  readonly knock: number;
  /** How the mover's chance rises with the worth of ending where they began. */
  slope: number;
  /** That worth and the chance, when the slope was last measured. */
  lastWorth: number;
  lastChance: number;
}

/** Both halves are the same where the two sides are. */
export type Pair = readonly [Half, Half];

const MOST_TRIES = 100;
/** Over a smaller change, a slope would be mostly rounding. */
const LEAST_CHANGE = 1e-9;

export const halfOf = (chart: Chart, mover: Side, rival: Side, first: boolean): Half => ({
  mover,
  rival,
  first,
  chance: 0.5,
  doubt: 0,
  entry: chart.entry(rival, mover, !first),
  knock: chart.knocking(rival.level, mover, !first),
  slope: 0,
  lastWorth: NaN,
  lastChance: NaN,
});

function measureSlope(half: Half, worth: number): void {
  const change = worth - half.lastWorth;
  if (!half.mover.loops || Math.abs(change) < LEAST_CHANGE) return;
  if (change) {
    const slope = (half.chance - half.lastChance) / change;
    half.slope = slope > 1 - 1e-15 / Math.abs(change) ? 1 : Math.max(0, slope);
  }
  half.lastWorth = worth;
  half.lastChance = half.chance;
}

/** Each chance is a straight line in the other while no choice changes, so the lines are crossed. */
function cross(chart: Chart, [one, other]: Pair, tries: number): number {
  const { chances } = chart;
  const [x0, y0] = [chances[one.entry]!, chances[other.entry]!];
  const fresh = one.lastWorth !== 0.5 || other.lastWorth !== 0.5;
  measureSlope(one, y0);
  if (other !== one) measureSlope(other, x0);
  const [x1, y1] = [1 - one.chance, 1 - other.chance];
  const loop = 1 - one.slope * other.slope;
  const halves = tries > 8 && tries % 2;
  let [x, y] = [Math.max(one.knock, x1), Math.max(other.knock, y1)];
  if (loop > 0) {
    const crossing = x0 + (x1 - x0 - one.slope * (y1 - y0)) / loop;
    x = Math.max(one.knock, Math.min(1, crossing, x1 - one.slope * (other.knock - y0)));
    y = Math.max(other.knock, Math.min(1, y1 - other.slope * (x - x0)));
    // Crossing can leap to and fro over a change of choice; half steps cannot.
    if (halves) [x, y] = [(x + x0) / 2, (y + y0) / 2];
  } else if (fresh && tries < 20 && (x0 !== 0.5 || y0 !== 0.5)) {
    // Neither banks, so any chances would fit. A game that cannot end counts as shared.
    x = y = 0.5;
  }
  chances[one.entry] = x;
  chances[other.entry] = y;
  // No slope is out by more than 1, so no chance is out by more than the step that it hangs on.
  const step = Math.max(+other.mover.loops * Math.abs(x - x0), +one.mover.loops * Math.abs(y - y0));
  return (step * (halves ? 2 : 1)) / (loop || 1);
}

/** Solves pairs that do not hang on one another, and gives the largest doubt left. */
export function* solvePairs(turns: Turns, pairs: readonly Pair[], tolerance: number): Work<number> {
  const { chart } = turns;
  let most = 0;
  for (let open = pairs, tries = 1; open.length; tries++) {
    const halves = open.map(([one]) => one);
    for (const [one, other] of open) if (other !== one) halves.push(other);
    halves.sort((a, b) => a.mover.id - b.mover.id);
    yield* turns.weighing(halves);
    open = open.filter((pair) => {
      const doubt = cross(chart, pair, tries);
      if (doubt > tolerance && tries < MOST_TRIES) return true;
      const [one, other] = pair;
      most = Math.max(most, doubt + (one.doubt + other.doubt) / (1 - one.slope * other.slope || 1));
      return false;
    });
  }
  return most;
}
