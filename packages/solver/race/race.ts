// Solves the race of two. Where totals or counts have no limit, ever wider charts are solved until they agree.
import { inTheWay, tooMuch } from '../obstacle.ts';
import { nobodyScores, type Kit } from '../lines/kit.ts';
import type { Obstacle } from '../results.ts';
import { lineOf, playsForTotal } from '../traits.ts';
import { during, once, type Work } from '../work.ts';
import { effortOf, firstBand, toleranceOf } from './bounds.ts';
import { Chart } from './chart.ts';
import { Histories } from './histories.ts';
import { insurancePays, whyNotInsured } from './insurance.ts';
import { lastTurnOf } from './last-turn.ts';
import {
  exactLayout,
  firstLayout,
  layOut,
  ifBearable,
  MOST_EFFORT,
  tooLong,
  type Layout,
} from './layout.ts';
import { whyNotRace } from './model.ts';
import type { Position } from './position.ts';
import type { Gauge } from './rest.ts';
import { changes, seed } from './seed.ts';
import { Settling } from './settle.ts';
import { Sweep } from './sweep.ts';
import { Turns } from './turns.ts';

export interface Race {
  readonly chart: Chart;
  readonly turns: Turns;
  /** How far its chances may be from those that fit the chart exactly. */
  readonly doubt: number;
  /** What cutting the chart off can add to that, as `changes` gives it. */
  readonly drifts: readonly number[];
  /** Whether insurance, which it leaves out before the last turn, would somewhere have paid. */
  readonly insures?: boolean;
}

/** A chart that has been solved, and may yet need more room. */
interface Attempt extends Race {
  readonly sweep: Sweep;
  readonly final: boolean;
}

/** How far the chances in a position may be out. */
export const errorAt = ({ doubt, drifts }: Race, { mover, rival }: Position): number =>
  doubt + (drifts[mover.remote + rival.remote] ?? drifts.at(-1)!);

/** A wider chart may take so many times the effort of the first, or of what a page can bear. */
const MOST_GROWTH = 2.5;
/** Two charts agree if they differ by no more than so many tolerances. The wider is then far closer. */
const AGREEMENT = 3;
/** For a race that only guides a bot. */
const ROUGH_TOLERANCE = 0.1;

function* layoutOf(kit: Kit, rough: boolean, nth: number, band: number): Work<Layout | Obstacle> {
  if (rough)
    return ifBearable(
      kit,
      yield* layOut(kit, new Histories(kit.plans.game), nth, band),
      MOST_EFFORT.rough,
    );
  const first = yield* firstLayout(kit);
  if (!nth || 'line' in first) return first;
  const most = MOST_GROWTH * Math.max(MOST_EFFORT.unasked, effortOf(kit, first.sides));
  return ifBearable(kit, yield* exactLayout(kit, nth, band), most);
}

function* newSweep(kit: Kit, rough: boolean, nth: number, band: number): Work<Sweep | Obstacle> {
  const laid = yield* layoutOf(kit, rough, nth, band);
  if ('line' in laid) return laid;
  const chart = new Chart(laid.sides, yield* lastTurnOf(kit), band);
  return new Sweep(new Turns(yield* chart.weighingKnocks(), laid.guards));
}

/** Whether best play knocks beyond the band. If not, the band has been widened. */
function* bandHolds(sweep: Sweep): Work<boolean> {
  if (sweep.chart.sides.optional) yield* during(1, 1, sweep.outside());
  return !(yield* during(1, 1, sweep.chart.widening()));
}

const hasRoom = ({ sides, band }: Chart): boolean => !sides.optional || band < sides.top;

/** Solves one chart. It is `final` if it agrees with the narrower one, and has room for its band. */
function* solveChart(settling: Settling, tolerance: number, narrower?: Chart): Work<Attempt> {
  const { sweep } = settling;
  const { chart, turns } = sweep;
  const { cutsOff } = chart.sides;
  for (;;) {
    const doubt = yield* settling.inFull(tolerance);
    const compared = cutsOff && narrower && (yield* during(1, 1, changes(chart, narrower)));
    const drifts = compared || [+cutsOff];
    const final = drifts[0]! <= AGREEMENT * tolerance && hasRoom(chart);
    if (!final || (yield* bandHolds(sweep))) return { chart, turns, doubt, drifts, sweep, final };
  }
}

/** The narrower chart as the final one, if a grid on the wider shows that it has room enough. */
function* confirm(narrower: Attempt, wider: Settling, tolerance: number): Work<Attempt | false> {
  const left = yield* wider.onGrid(tolerance / 4);
  // Still more room would add less than as much again.
  const drifts = (yield* changes(wider.sweep.chart, narrower.chart)).map((by) => 2 * by + left);
  const final = drifts[0]! <= 2 * tolerance && hasRoom(narrower.chart);
  return final && (yield* bandHolds(narrower.sweep)) && { ...narrower, drifts, final };
}

/** A `rough` race follows no line about farkles, and is solved only as closely as a bot needs. */
function* solving(kit: Kit, rough: boolean): Work<Race | Obstacle> {
  const gauge: Gauge = {};
  let narrower: Attempt | undefined;
  for (let nth = 0; ; nth++) {
    const begun = 1 - 0.15 ** nth;
    const band = narrower?.chart.sides.optional ? narrower.chart.band : firstBand(kit);
    const sweep = yield* during(begun, begun, newSweep(kit, rough, nth, band));
    if ('line' in sweep) return sweep;
    const { sides } = sweep.chart;
    const tolerance = rough ? ROUGH_TOLERANCE : toleranceOf(kit, sides);
    const setbacks = yield* during(begun, begun, sweep.setbacks());
    const falls = setbacks.length > 0;
    const nearest = narrower ?? (falls ? yield* during(0, 0, roughRace(kit)) : undefined);
    yield* during(begun, begun, seed(sweep.chart, nearest?.chart));

    const settling = new Settling(sweep, setbacks, !narrower, gauge);
    const checks = sides.cutsOff && sweep.stride > 1 && narrower;
    const ended = sides.cutsOff ? 1 - 0.15 ** (nth + 1) : 1;
    const race: Attempt =
      (checks && (yield* during(begun, begun, confirm(checks, settling, tolerance)))) ||
      (yield* during(begun, ended, solveChart(settling, tolerance, narrower?.chart)));
    if (race.doubt > 10 * tolerance) return tooLong(kit);
    narrower = race;
    if (!race.final) continue;
    const insures = !rough && (yield* during(1, 1, insurancePays(race.turns)));
    return { ...race, insures };
  }
}

/** What keeps the race from being the very game, as far as can be told without solving it. */
export const raceObstacle = (kit: Kit): Obstacle | undefined =>
  whyNotRace(kit.plans.game.menus) ??
  whyNotInsured(kit) ??
  (kit.whole ? undefined : tooMuch(lineOf(kit.rules, 'target')));

const solvedOnce = once((kit: Kit) => solving(kit, false));

/** The very game but for early insurance, or the line in the way. More time goes to one `asked` for. */
export function* wholeRace(kit: Kit, asked = false): Work<Race | Obstacle> {
  const most = asked ? MOST_EFFORT.asked : MOST_EFFORT.unasked;
  const laid = raceObstacle(kit) ?? ifBearable(kit, yield* during(0, 0, firstLayout(kit)), most);
  return 'line' in laid ? laid : yield* solvedOnce(kit);
}

/** The very game, or the line that keeps the race from being that. */
export function* exactRace(kit: Kit, asked = false): Work<Race | Obstacle> {
  const race = yield* wholeRace(kit, asked);
  return 'chart' in race && race.insures ? inTheWay(lineOf(kit.rules, 'insurance'))! : race;
}

/** The nearest race that is quick to solve; undefined if there is none. */
export const roughRace = once(function* (kit: Kit): Work<Race | undefined> {
  const { rules } = kit;
  const { board, target } = rules;
  const races = playsForTotal(rules) && !board.lowestWins && !board.mostRounds && !rules.together;
  if (!target || !races || nobodyScores(kit)) return undefined;
  const race = yield* solving(kit, true);
  return 'line' in race ? undefined : race;
});
