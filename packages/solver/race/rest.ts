import type { Work } from '../work.ts';

/** How many earlier passes help to aim the next. */
const REMEMBERED = 6;
const MOST_PASSES = 400;

/** Between two passes: how their moves differed, as a unit vector, and their results to match. */
interface Trend {
  readonly moves: Float64Array;
  readonly results: Float64Array;
}

/** A pass may be `loose` while the last one moved much, but then it cannot be the last. */
export type Outcome = 'close' | 'loose' | 'stop';

/** What passes have shown, which holds for others like them. */
export interface Gauge {
  /** How far a result is from rest, for each unit that its pass moved it: twice the most seen. */
  leverage?: number;
}

/** How far on the passes are, when the last has moved so much. */
export const progressAt = (moved: number, tolerance: number): number =>
  Math.max(0, Math.min(1, Math.log(moved) / Math.log(tolerance)));

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

/** Over these `entries`, or over all. */
export function largestGap(a: Float64Array, b: Float64Array, entries?: readonly number[]): number {
  let most = 0;
  for (let nth = 0; nth < (entries ?? a).length; nth++) {
    const at = entries ? entries[nth]! : nth;
    most = Math.max(most, Math.abs(a[at]! - b[at]!));
  }
  return most;
}

function takeOff(from: Float64Array, times: number, part: Float64Array): Float64Array {
  for (let at = 0; at < from.length; at++) from[at]! -= times * part[at]!;
  return from;
}

const minus = (a: Float64Array, b: Float64Array): Float64Array => takeOff(a.slice(), 1, b);

/** Keeps what is new in a trend, at right angles to those before. */
function addTrend(trends: Trend[], { moves, results }: Trend): void {
  const whole = Math.sqrt(dot(moves, moves));
  for (const earlier of trends) {
    const shared = dot(moves, earlier.moves);
    takeOff(moves, shared, earlier.moves);
    takeOff(results, shared, earlier.results);
  }
  const size = Math.sqrt(dot(moves, moves));
  if (size > 1e-6 * whole)
    trends.push({ moves: moves.map((x) => x / size), results: results.map((x) => x / size) });
}

/**
 * Repeats a pass, which reads these `entries` before it writes them, until they are within
 * `tolerance` of where they are heading. Each pass starts from the blend of earlier results whose
 * moves best cancel (Anderson's mixing). Gives how far those that the last pass read may have been;
 * or Infinity if they do not rest, or if a pass says not to go on.
 */
export function* untilRest(
  chances: Float64Array,
  entries: readonly number[],
  tolerance: number,
  pass: (moved: number) => Work<Outcome>,
  gauge: Gauge = {},
): Work<number> {
  const read = (): Float64Array =>
    new Float64Array(entries.length).map((_, at) => chances[entries[at]!]!);
  const trends: Trend[] = [];
  let last: Trend | undefined;
  for (let passes = 0, moved = 1; passes < MOST_PASSES; passes++) {
    const start = read();
    const outcome = yield* pass(moved);
    if (outcome === 'stop') break;
    const progress = progressAt(moved, tolerance);
    const results = read();
    const moves = minus(results, start);
    const before = moved;
    moved = largestGap(results, start);
    const trend = last && {
      moves: minus(moves, last.moves),
      results: minus(results, last.results),
    };
    if (trend && moved < before && moved > tolerance / 1000) {
      const seen = Math.sqrt(dot(trend.results, trend.results) / dot(trend.moves, trend.moves));
      gauge.leverage = Math.max(gauge.leverage ?? 0.25, 2 * seen);
    }
    const { leverage = 1 } = gauge;
    const rests = moved * leverage <= tolerance || moved < 1e-15;
    if (rests && outcome === 'close') return moved * (1 + leverage);
    yield progress;
    if (trends.length >= REMEMBERED || moved > 2 * before) trends.length = 0;
    if (trend && moved <= 2 * before) addTrend(trends, trend);
    last = { moves, results };
    const next = results.slice();
    for (const each of trends) {
      yield progress;
      takeOff(next, dot(moves, each.moves), each.results);
    }
    entries.forEach((entry, at) => (chances[entry] = Math.max(0, Math.min(1, next[at]!))));
  }
  return Infinity;
}
