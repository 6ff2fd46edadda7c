import { totalSign } from '../traits.ts';
import type { Variants } from './contexts.ts';
import { LANES, type Grid } from './grid.ts';
import type { Offers } from './offers.ts';
import type { Positions } from './positions.ts';
import { isUsed, type Sheet, type Used } from './sheet.ts';
import { placeOf, subtotalAt } from './subtotals.ts';

export interface EntryRows {
  /** By variant and then by position, times the sign. */
  readonly toCome: Float32Array;
  /** Taken off each lane while a turn is worked out: small numbers lose less to rounding. */
  readonly base: Float64Array;
  /** Fills the row of each way to fill an open box: its points, and all that is to come after it. */
  fill(variant: number, used: Used, open: readonly number[], from: number, lanes: number): void;
}

export function entryRows(
  { rules, boxes, wildBox, wildBonus }: Sheet,
  { tracks, starts }: Positions,
  { entries }: Offers,
  variants: Variants,
  grid: Grid,
): EntryRows {
  const { values, spare: after } = grid;
  const sign = totalSign(rules);
  const size = starts.at(-1)!;
  const toCome = new Float32Array(size * variants.count);
  const base = new Float64Array(LANES);
  /** By box: whether what is written there decides the next lane. */
  const steering = boxes.map(
    (_, box) => box === wildBox || variants.isRead(box) || tracks.some((track) => track.has(box)),
  );

  // By lane: 1 if wilds earn their bonus; each track's subtotal; where an entry leads, its bonuses, and its worth over the base.
  const earns = new Int32Array(LANES);
  const subtotalsBy = tracks.map(() => new Float64Array(LANES));
  const next = new Int32Array(LANES);
  const paid = new Float64Array(LANES);

  function readLanes(used: Used, from: number, lanes: number): void {
    const rest = earns;
    for (let lane = 0; lane < lanes; lane++) rest[lane] = from + lane;
    tracks.forEach((track, nth) => {
      const span = track.span(used);
      const subtotals = subtotalsBy[nth]!;
      for (let lane = 0; lane < lanes; lane++) {
        subtotals[lane] = subtotalAt(span, rest[lane]! % span.size);
        rest[lane] = (rest[lane]! / span.size) | 0;
      }
    });
  }

  /** Works out the bonuses that these points in this box earn, and what is to come after them. */
  function follow(variant: number, used: Used, box: number, points: number, lanes: number): void {
    const opens = box === wildBox && wildBonus && points > 0 ? 1 : 0;
    for (let lane = 0; lane < lanes; lane++) {
      next[lane] = earns[lane]! | opens;
      paid[lane] = 0;
    }
    for (let nth = tracks.length - 1; nth >= 0; nth--) {
      const track = tracks[nth]!;
      const span = track.span(used | (1 << box));
      const subtotals = subtotalsBy[nth]!;
      const added = track.has(box) ? Math.max(0, points) : 0;
      for (let lane = 0; lane < lanes; lane++)
        next[lane] = Math.imul(next[lane]!, span.size) + placeOf(span, subtotals[lane]! + added);
      if (!added) continue;
      for (const { reaches, points: bonus } of track.bonuses)
        for (let lane = 0; lane < lanes; lane++)
          if (subtotals[lane]! < reaches && subtotals[lane]! + added >= reaches)
            paid[lane]! += bonus;
    }
    const start = (variant + variants.added(box, points)) * size + starts[used | (1 << box)]!;
    for (let lane = 0; lane < lanes; lane++)
      after[lane] = sign * paid[lane]! - base[lane]! + toCome[start + next[lane]!]!;
  }

  const fill: EntryRows['fill'] = (variant, used, open, from, lanes) => {
    const wilds = isUsed(used, wildBox);
    readLanes(used, from, lanes);
    base.fill(0);
    follow(variant, used, open[0]!, 0, lanes);
    base.set(after);
    for (const box of open) {
      const steers = steering[box];
      const start = variant * size + starts[used | (1 << box)]! + from;
      if (!steers)
        for (let lane = 0; lane < lanes; lane++) after[lane] = toCome[start + lane]! - base[lane]!;
      let followed: number | undefined;
      for (const entry of entries[box]!) {
        if (entry.wild && !wilds) continue;
        if (steers && entry.points !== followed)
          follow(variant, used, box, (followed = entry.points), lanes);
        grid.spread(entry.row, sign * entry.points, lanes);
        const row = entry.row * LANES;
        if (entry.gains)
          for (let lane = 0; lane < lanes; lane++) {
            const bonuses =
              (steers ? paid[lane]! : 0) + (entry.wild ? wildBonus * earns[lane]! : 0);
            values[row + lane]! += sign * entry.gains.get(bonuses)!;
          }
        if (!entry.wild) continue;
        const bonus = sign * wildBonus;
        for (let lane = 0; lane < lanes; lane++) values[row + lane]! += bonus * earns[lane]!;
      }
    }
  };
  return { toCome, base, fill };
}
