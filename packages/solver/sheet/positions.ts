// Numbers all that the future of a sheet hangs on: the boxes used, the subtotals that can still earn
// a bonus, and whether wilds earn theirs. Those with the same boxes used lie side by side, as lanes:
// the first track's subtotal runs fastest, and those where wilds earn come last.
import { isOpen, subtotal, type Filled } from '../../engine/index.ts';
import type { Work } from '../work.ts';
import { isUsed, type Sheet, type Used } from './sheet.ts';
import { placeOf, tracksOf, type Track } from './subtotals.ts';

export interface Positions {
  readonly tracks: readonly Track[];
  /** Where the lanes of each set of used boxes start, and last how many there are. */
  readonly starts: Int32Array;
  of(filled: Filled): { used: Used; lane: number };
}

export function lanesOf(sheet: Sheet, tracks: readonly Track[], used: Used): number {
  let lanes = sheet.wildBonus && isUsed(used, sheet.wildBox) ? 2 : 1;
  for (const track of tracks) lanes *= track.span(used).size;
  return lanes;
}

export function* positionsOf(sheet: Sheet): Work<Positions> {
  const tracks = tracksOf(sheet);
  const starts = new Int32Array(2 ** sheet.boxes.length + 1);
  for (let used = 0; used < starts.length - 1; used++) {
    starts[used + 1] = starts[used]! + lanesOf(sheet, tracks, used);
    if (used % 1024 === 0) yield used / starts.length;
  }
  const of: Positions['of'] = (filled) => {
    let used = 0;
    for (const box of filled.keys()) if (!isOpen(filled, box)) used |= 1 << box;
    let lane = sheet.wildBonus && filled[sheet.wildBox]! > 0 ? 1 : 0;
    for (const track of tracks.toReversed()) {
      const span = track.span(used);
      lane = lane * span.size + placeOf(span, subtotal(track.section, filled));
    }
    return { used, lane };
  };
  return { tracks, starts, of };
}
