// The order in which positions are solved. A bank only raises a total, so they go by falling sum.
import { upTo } from '../rolls.ts';
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import { strideOf, type Grid } from './grid.ts';
import { guess } from './guess.ts';
import { halfOf, solvePairs, type Half, type Pair } from './pairs.ts';
import { untilRest, type Outcome } from './rest.ts';
import type { Side } from './sides.ts';
import type { Turns } from './turns.ts';

/** The lower level and the higher. */
type Levels = readonly [number, number];

/** A position is rare if the counts that are held at a most add up to more than this. */
const RARELY_COUNTED = 2;

export class Sweep {
  readonly chart: Chart;
  /** That of its grids. */
  readonly stride: number;
  /** The highest level that is no optional top. */
  readonly #last: number;
  /** By level from the bottom. */
  readonly #byLevel: Side[][] = [];
  /** By side: the slope of its latest turn, which is near that of its next. */
  readonly #slopes: Float64Array;
  readonly #counted: readonly number[];

  constructor(readonly turns: Turns) {
    this.chart = turns.chart;
    this.stride = strideOf(this.chart.lastTurn.kit);
    const { all, top, bottom, optional, histories } = this.chart.sides;
    this.#last = optional ? top - 1 : top;
    this.#counted = all.map(({ history }) => histories.counted(history));
    for (const side of all) (this.#byLevel[side.level - bottom] ??= []).push(side);
    this.#slopes = Float64Array.from(all, ({ loops }) => (loops ? 0.3 : 0));
  }

  /** At the top, banks lead round in circles. Gives the doubt left. */
  *top(tolerance: number): Work<number> {
    const { chart } = this;
    const { top, bottom, optional } = chart.sides;
    if (!optional) return 0;
    const levels = Array.from({ length: top - bottom + 1 }, (_, at) => [top - at, top] as const);
    const entries = this.#pairs(levels).flatMap((pairs) => pairs.flat().map(({ entry }) => entry));
    const solve = this.#solve.bind(this);
    function* pass(moved: number): Work<Outcome> {
      const doubt = yield* solve(levels, Math.max(tolerance, moved) / 10, false);
      return doubt > tolerance && moved > tolerance ? 'loose' : 'close';
    }
    return yield* untilRest(chart.chances, [...new Set(entries)], tolerance, pass);
  }

  /** Every position below the top, or those of a `grid`, once. Gives the doubt left. */
  *below(tolerance: number, guesses: boolean, grid?: Grid): Work<number> {
    const { bottom } = this.chart.sides;
    const last = this.#last;
    let doubt = 0;
    for (let sum = 2 * last; sum >= 2 * bottom; sum--) {
      const gone = (2 * last - sum) / (last - bottom || 1);
      this.turns.progress = (gone < 1 ? gone ** 2 : 2 - (2 - gone) ** 2) / 2;
      const levels: Levels[] = [];
      for (let low = Math.max(bottom, sum - last); 2 * low <= sum; low++)
        levels.push([low, sum - low]);
      // A game passes through each sum at most once, unless a total falls.
      doubt += yield* this.#solve(levels, tolerance, guesses, grid);
    }
    return doubt;
  }

  /** The positions of a grid's nodes, once, and the others in step with them. */
  *nodes(tolerance: number, grid: Grid): Work<void> {
    yield* this.below(tolerance, false, grid);
    yield* grid.followRivals();
    // Every total that is wiped out hangs on these few, so they are not left to the grid.
    for (let high = this.#last; high >= 0; high -= this.stride) {
      const levels = upTo(Math.min(this.stride, high + 1)).map((by): Levels => [0, high - by]);
      yield* this.#solve(levels, tolerance, false);
    }
  }

  /** Outside the band: the leader's turns; and as far out again the rival's, to see if a knock is right. */
  *outside(): Work<void> {
    const { chart, turns } = this;
    const { all, histories } = chart.sides;
    for (const leading of [true, false])
      for (const rival of all) {
        const halves = all
          .filter(({ level }) =>
            leading
              ? level > rival.level
              : level < rival.level && rival.level - level <= 2 * chart.band,
          )
          .filter(
            (mover) => histories.meet(mover.history, rival.history) && !chart.inBand(mover, rival),
          )
          .filter((mover) => !this.#isRare(mover, rival))
          .map((mover) => halfOf(chart, mover, rival, false));
        yield* turns.weighing(halves);
        for (const { entry, knock, chance } of halves)
          chart.chances[entry] = Math.max(knock, 1 - chance);
        if (rival.id % 16 === 0) yield turns.progress;
      }
  }

  /** The entries that a sweep reads before it has written them: of near sides, if there are such. */
  *setbacks(): Work<number[]> {
    const { chart } = this;
    const { all } = chart.sides;
    const nearest = all.filter(({ remote }) => !remote);
    const near = nearest.some(({ setback }) => setback) ? nearest : all;
    const entries: number[] = [];
    for (const side of near.filter(({ setback }) => setback)) {
      for (const rival of near) {
        if (!chart.inBand(side, rival)) continue;
        entries.push(chart.entry(side, rival));
        if (chart.hasOrder(side, rival)) entries.push(chart.entry(side, rival, true));
      }
      if (side.id % 16 === 0) yield this.turns.progress;
    }
    return entries;
  }

  #isRare(one: Side, other: Side): boolean {
    return this.#counted[one.id]! + this.#counted[other.id]! > RARELY_COUNTED;
  }

  *#solve(
    levels: readonly Levels[],
    tolerance: number,
    guesses: boolean,
    grid?: Grid,
  ): Work<number> {
    let doubt = 0;
    for (const pairs of this.#pairs(levels, grid)) {
      if (guesses) for (const pair of pairs) for (const half of pair) guess(this.chart, half);
      doubt += yield* solvePairs(this.turns, pairs, tolerance);
      for (const pair of pairs)
        for (const { mover, rival, slope } of pair) {
          this.#slopes[mover.id] = slope;
          grid?.follow(rival, mover);
        }
    }
    return doubt;
  }

  /** The pairs in the band at these levels, in groups by falling rank. */
  #pairs(levels: readonly Levels[], grid?: Grid): Pair[][] {
    const { chart } = this;
    const { bottom } = chart.sides;
    const groups = new Map<number, Pair[]>();
    const half = (mover: Side, rival: Side, first: boolean): Half => {
      const made = halfOf(chart, mover, rival, first);
      made.slope = this.#slopes[mover.id]!;
      return made;
    };
    for (const [low, high] of levels)
      for (const one of this.#byLevel[low - bottom]!)
        for (const other of this.#byLevel[high - bottom]!) {
          if (grid && !(grid.isNode(one) && grid.isNode(other))) continue;
          const ordered = chart.hasOrder(one, other);
          if (low === high && one.id > other.id && !ordered) continue;
          if (!chart.inBand(one, other)) continue;
          const own = half(one, other, true);
          const rank = one.rank + other.rank;
          if (!groups.has(rank)) groups.set(rank, []);
          groups.get(rank)!.push([own, one === other && !ordered ? own : half(other, one, false)]);
        }
    return [...groups].sort(([a], [b]) => b - a).map(([, pairs]) => pairs);
  }
}
