import { gcd } from '../../engine/index.ts';

/** The chance of a value from `from` to `to`, both included. The last may run to Infinity. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** The chances of whole values, lowest first. */
export type Spread = readonly { readonly value: number; readonly chance: number }[];

interface Binned {
  readonly bins: readonly Bin[];
  /** Where a value lies along the bins, from 0 to 1. */
  readonly place: (value: number) => number;
  /** Round values to label. */
  readonly ticks: readonly number[];
}

const MOST_BINS = 28;
const MOST_TICKS = 5;
/** The rarest high values share the last bin. */
const TAIL = 0.005;

/** The least round multiple of `unit` that is at least `least`. */
export function roundStep(least: number, unit = 1): number {
  for (let scale = 1; scale < 1e17; scale *= 10) {
    const round = [1, 2, 2.5, 5].map((step) => step * scale);
    const step = round.find((step) => step >= least && step % unit === 0);
    if (step) return step;
    if (scale > 5 * Math.max(least, unit)) break;
  }
  return Math.max(1, Math.ceil(least / unit)) * unit;
}

/** Groups values into bins of one width. Each ends on a multiple of it. */
export function binned(spread: Spread): Binned {
  let above = 0;
  const high = (spread.findLast(({ chance }) => (above += chance) > TAIL) ?? spread[0]!).value;
  const low = spread[0]!.value;
  const unit = spread.reduce((all, { value }) => gcd(all, value), 0) || 1;
  const least = (high - low) / (MOST_BINS - 2);
  const width = least <= unit ? unit : roundStep(least, unit);
  const first = Math.ceil(low / width);
  const last = Math.ceil(high / width);

  const chances = Array<number>(last - first + 1).fill(0);
  for (const { value, chance } of spread)
    chances[Math.min(last, Math.ceil(value / width)) - first]! += chance;
  const open = spread.at(-1)!.value > last * width;
  const bins = chances.map((chance, nth) => ({
    from: Math.max(low, (first + nth - 1) * width + unit),
    to: open && first + nth === last ? Infinity : (first + nth) * width,
    chance,
  }));

  const step = roundStep(((last - first) * width) / MOST_TICKS, width);
  return {
    bins,
    place: (value) =>
      Math.min(1, ((value || low ? (value - unit / 2) / width : -0.5) - first + 1) / bins.length),
    ticks: bins.map((_, nth) => (first + nth) * width + 0).filter((end) => end % step === 0),
  };
}
