import { during, type Work } from '../work.ts';
import { effortOf } from './bounds.ts';
import { Grid } from './grid.ts';
import { largestGap, progressAt, untilRest, type Gauge, type Outcome } from './rest.ts';
import type { Sweep } from './sweep.ts';

/**
 * A race that is slow to rest is given up after some minutes' worth of steps of the lanes; or, if
 * it is large, after so many for each unit of its effort, which is about five sweeps.
 */
const [MOST_STEPS, STEPS_PER_EFFORT] = [6e10, 0.02];
/** A top that is cut off is seldom reached, and the next chart shows what it does to the rest. */
const LOOSE_TOP = 1e-4;
/** Once a sweep moves nothing by more, the chances are good enough to tell who knocks. */
const CALM = 1e-3;

/** About how near a grid alone brings the setbacks, and how much nearer each cycle does. */
const [GRID_ALONE, GAIN] = [1e-4, 100];
/** A cycle that gains less than this is no better than sweeps alone. */
const LEAST_GAIN = 4;
/** What a grid misses is judged by what it missed the last time, and counted so many times. */
const CAUTION = 4;

/** Solves a chart's band, from the chances with which it was seeded. */
export class Settling {
  /** What the last sweep left in doubt by itself. */
  #doubt = 0;
  /** Whether a pair is better started from its neighbours than from the chart. */
  #guesses: boolean;
  readonly #mostSteps: number;

  /** `setbacks` are the sweep's. `first` says that no narrower chart has been solved. */
  constructor(
    readonly sweep: Sweep,
    readonly setbacks: readonly number[],
    readonly first: boolean,
    readonly gauge: Gauge = {},
  ) {
    const { sides, lastTurn } = sweep.chart;
    this.#guesses = first;
    this.#mostSteps = Math.max(MOST_STEPS, STEPS_PER_EFFORT * effortOf(lastTurn.kit, sides));
  }

  /** One sweep does, unless a total can fall. Gives the doubt left: Infinity if it does not rest. */
  *inFull(tolerance: number): Work<number> {
    const { sweep, setbacks, gauge } = this;
    const { chart } = sweep;
    const pass = (moved: number): Work<Outcome> =>
      during(...this.#stretch(tolerance, moved), this.#pass(tolerance, moved));
    const cycled = setbacks[0] !== undefined && sweep.stride > 1;
    const left =
      (cycled ? yield* this.#inCycles(tolerance) : undefined) ??
      (yield* untilRest(chart.chances, setbacks, tolerance, pass, gauge));
    const widened = left < Infinity && (yield* during(1, 1, chart.widening()));
    return widened ? yield* this.inFull(tolerance) : left + this.#doubt;
  }

  /**
   * Solves the nodes of a grid, which has the `levels` among them, and moves the rest with those.
   * Gives how far they may be from rest.
   */
  *onGrid(
    tolerance: number,
    levels: readonly number[] = [],
    stride = this.sweep.stride,
  ): Work<number> {
    const { sweep } = this;
    const { chart, turns } = sweep;
    const { cutsOff, top, bottom } = chart.sides;
    const grid = new Grid(chart, stride, levels);
    const perSum = (tolerance * stride) / (top - bottom + 1);
    const mostSteps = this.#mostSteps;
    function* overNodes(): Work<Outcome> {
      yield* during(0, 0, sweep.top(cutsOff ? LOOSE_TOP : perSum));
      yield* sweep.nodes(perSum, grid);
      return turns.lanes.effort > mostSteps ? 'stop' : 'close';
    }
    const pass = (moved: number): Work<Outcome> =>
      during(...this.#stretch(tolerance, moved), overNodes());
    this.#guesses = false;
    return yield* untilRest(chart.chances, this.setbacks, tolerance, pass, this.gauge);
  }

  /** A cycle is a sweep, and a grid that carries its moves to their end. Undefined if that is no help. */
  *#inCycles(tolerance: number): Work<number | undefined> {
    const { chances } = this.sweep.chart;
    let expected = this.first ? GRID_ALONE : tolerance;
    if (this.first) yield* during(0, 0.1, this.onGrid(expected));
    for (let [before, from] = [NaN, 0.1]; ; expected = before / GAIN) {
      const start = chances.slice();
      const to = (from + 1) / 2;
      const outcome = yield* during(from, to, this.#pass(tolerance, expected));
      if (outcome === 'stop') return Infinity;
      const moved = largestGap(chances, start, this.setbacks);
      const unaided = moved * (1 + (this.gauge.leverage ?? 1));
      if (outcome === 'close' && unaided <= tolerance) return unaided;
      if (moved > before / LEAST_GAIN) return undefined;
      const missed = (largestGap(chances, start) * moved) / before;
      const left = yield* during(to, to, this.onGrid(Math.max(moved / GAIN, tolerance / 10)));
      if (left === Infinity) return undefined;
      const doubt = left + CAUTION * missed;
      if (outcome === 'close' && doubt <= tolerance) return doubt;
      [before, from] = [moved, to];
    }
  }

  /** The part of the progress that a pass makes, when the last one has `moved` so much. */
  #stretch(tolerance: number, moved: number): [from: number, to: number] {
    if (!this.setbacks.length) return [0, 1];
    return [progressAt(moved, tolerance), progressAt(moved / 10, tolerance)];
  }

  /** One sweep, which need not be much closer than the last one `moved`. */
  *#pass(tolerance: number, moved: number): Work<Outcome> {
    const { sweep } = this;
    const { chart, turns } = sweep;
    const { cutsOff, top, bottom, all } = chart.sides;
    const ranks = new Set(all.map(({ rank }) => rank)).size;
    const perSum = tolerance / (top - bottom + 1) / Math.max(1, 2 * ranks - 3);
    const looseness = this.setbacks.length && this.first ? Math.max(1, moved / tolerance / 30) : 1;
    const atTop = yield* during(0, 0, sweep.top(cutsOff ? LOOSE_TOP : perSum));
    const below = yield* sweep.below(perSum * looseness, this.#guesses);
    this.#doubt = below + (cutsOff && atTop < Infinity ? 0 : atTop);
    this.#guesses = false;
    if (turns.lanes.effort > this.#mostSteps) return 'stop';
    // Where totals fall, the next sweep may as well have the band that it needs.
    const widened = cutsOff && moved < CALM && (yield* during(1, 1, chart.widening()));
    return widened || (looseness > 1 && below > tolerance) ? 'loose' : 'close';
  }
}
