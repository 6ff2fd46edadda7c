import { wildsEarn } from '../bridge/scoring.ts';
import type { Sheet } from '../model/index.ts';
import { LANES } from './grid.ts';
import { isUsed, type Offers, type Used } from './offers.ts';
import type { Positions } from './positions.ts';
import { placeOf, subtotalAt } from './subtotals.ts';

/** Fills the row of each way to fill an open box: its points, and all that is to come after it. */
export class EntryRows {
  /** By position, times the sign. */
  readonly toCome: Float32Array;
  /** Taken off each lane while a turn is worked out: small numbers lose less to rounding. */
  readonly base = new Float64Array(LANES);
  readonly #sheet: Sheet;
  readonly #positions: Positions;
  readonly #offers: Offers;
  readonly #values: Float32Array;
  readonly #sign: number;
  /** By box: whether what is written there decides the next lane. */
  readonly #steers: readonly boolean[];

  // By lane: 1 if wilds earn their bonus; each track's subtotal; where an entry leads; its worth.
  readonly #earns = new Int32Array(LANES);
  readonly #subtotals: Float64Array[];
  readonly #next = new Int32Array(LANES);
  readonly #after = new Float64Array(LANES);

  constructor(
    sheet: Sheet,
    positions: Positions,
    offers: Offers,
    values: Float32Array,
    sign: number,
  ) {
    const { tracks, starts } = positions;
    this.toCome = new Float32Array(starts.at(-1)!);
    this.#sheet = sheet;
    this.#positions = positions;
    this.#offers = offers;
    this.#values = values;
    this.#sign = sign;
    this.#steers = sheet.boxes.map(
      (_, box) => box === sheet.wild?.box || tracks.some((track) => track.has(box)),
    );
    this.#subtotals = tracks.map(() => new Float64Array(LANES));
  }

  fill(used: Used, open: readonly number[], from: number, lanes: number): void {
    const { wild } = this.#sheet;
    const wilds = !!wild && isUsed(used, wild.box);
    const values = this.#values;
    const after = this.#after;
    const earns = this.#earns;
    const base = this.base;
    this.#readLanes(used, from, lanes);
    this.#follow(used, open[0]!, 0, lanes);
    base.set(after);
    for (const box of open) {
      const steers = this.#steers[box];
      const start = this.#positions.starts[used | (1 << box)]! + from;
      if (!steers)
        for (let lane = 0; lane < lanes; lane++) after[lane] = this.toCome[start + lane]!;
      for (const entry of this.#offers.entries[box]!) {
        if (entry.wild && !wilds) continue;
        if (steers) this.#follow(used, box, entry.points, lanes);
        const points = this.#sign * entry.points;
        const row = entry.row * LANES;
        for (let lane = 0; lane < lanes; lane++)
          values[row + lane] = points + after[lane]! - base[lane]!;
        if (!entry.wild) continue;
        const bonus = this.#sign * wild!.bonus;
        for (let lane = 0; lane < lanes; lane++) values[row + lane]! += bonus * earns[lane]!;
      }
    }
  }

  #readLanes(used: Used, from: number, lanes: number): void {
    const rest = this.#earns;
    for (let lane = 0; lane < lanes; lane++) rest[lane] = from + lane;
    this.#positions.tracks.forEach((track, nth) => {
      const span = track.span(used);
      const subtotals = this.#subtotals[nth]!;
      for (let lane = 0; lane < lanes; lane++) {
        subtotals[lane] = subtotalAt(span, rest[lane]! % span.size);
        rest[lane] = (rest[lane]! / span.size) | 0;
      }
    });
  }

  /** Works out the bonuses that these points in this box earn, and what is to come after them. */
  #follow(used: Used, box: number, points: number, lanes: number): void {
    const { tracks, starts } = this.#positions;
    const { toCome } = this;
    const next = this.#next;
    const after = this.#after;
    const earns = this.#earns;
    const opens =
      box === this.#sheet.wild?.box && wildsEarn(this.#sheet, Array<number>(box + 1).fill(points))
        ? 1
        : 0;
    for (let lane = 0; lane < lanes; lane++) {
      next[lane] = earns[lane]! | opens;
      after[lane] = 0;
    }
    for (let nth = tracks.length - 1; nth >= 0; nth--) {
      const track = tracks[nth]!;
      const span = track.span(used | (1 << box));
      const subtotals = this.#subtotals[nth]!;
      const added = track.has(box) ? Math.max(0, points) : 0;
      for (let lane = 0; lane < lanes; lane++)
        next[lane] = Math.imul(next[lane]!, span.size) + placeOf(span, subtotals[lane]! + added);
      for (const { reaches, points: bonus } of track.bonuses)
        for (let lane = 0; lane < lanes; lane++)
          if (subtotals[lane]! < reaches && subtotals[lane]! + added >= reaches)
            after[lane]! += this.#sign * bonus;
    }
    const start = starts[used | (1 << box)]!;
    for (let lane = 0; lane < lanes; lane++) after[lane]! += toCome[start + next[lane]!]!;
  }
}
