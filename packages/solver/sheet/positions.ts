import { isOpen, subtotal, type Filled } from '../../engine/index.ts';
import { wildsEarn } from '../bridge/scoring.ts';
import type { Sheet } from '../model/index.ts';
import type { Work } from '../work.ts';
import { isUsed, type Used } from './offers.ts';
import { placeOf, type Track } from './subtotals.ts';

/**
 * Numbers all that the future of a sheet hangs on: the boxes used, the subtotals that can still earn
 * a bonus, and whether wilds earn theirs. Those with the same boxes used lie side by side, as lanes:
 * the first track's subtotal runs fastest, and those where wilds earn come last.
 */
export class Positions {
  readonly tracks: readonly Track[];
  /** Every box used. */
  readonly full: Used;
  /** Where the lanes of each set of used boxes start, and last how many there are. See `number`. */
  readonly starts: Int32Array;
  readonly #sheet: Sheet;

  constructor(sheet: Sheet, tracks: readonly Track[]) {
    this.#sheet = sheet;
    this.tracks = tracks;
    this.full = 2 ** sheet.boxes.length - 1;
    this.starts = new Int32Array(this.full + 2);
  }

  *number(): Work<void> {
    for (let used = 0; used <= this.full; used++) {
      this.starts[used + 1] = this.starts[used]! + this.lanes(used);
      if (used % 1024 === 0) yield used / this.starts.length;
    }
  }

  /** How many ways the subtotals can stand. */
  subtotals(used: Used): number {
    let ways = 1;
    for (const track of this.tracks) ways *= track.span(used).size;
    return ways;
  }

  lanes(used: Used): number {
    const { wild } = this.#sheet;
    return this.subtotals(used) * (wild?.bonus && isUsed(used, wild.box) ? 2 : 1);
  }

  of(filled: Filled): { used: Used; lane: number } {
    const used = filled.reduce<Used>(
      (bits, _, box) => (isOpen(filled, box) ? bits : bits | (1 << box)),
      0,
    );
    const lane = this.tracks.reduceRight(
      (outer, track) => {
        const span = track.span(used);
        return outer * span.size + placeOf(span, subtotal(track.section, filled));
      },
      wildsEarn(this.#sheet, filled) ? 1 : 0,
    );
    return { used, lane };
  }
}
