import { allowedBoxes, boxOffer, boxPoints, type Dice, type Throw } from '../../engine/index.ts';
import type { Work } from '../work.ts';
import { homeOfWild, isUsed, type Sheet, type Used } from './sheet.ts';

/** What the engine pays for every hand in every box, asked once and for all. */
export interface Offers {
  /** By box, each way of filling it. All the hands that fill it so share its row. */
  readonly entries: { readonly row: number; readonly points: number; readonly wild: boolean }[][];
  /** One past the last row. */
  readonly rows: number;
  /** For a later roll and, if some box pays it otherwise, for the first. */
  readonly columns: readonly Columns[];
}

/** For each open box, the row that each hand leads to. Good until the next call. */
type Columns = (used: Used, open: readonly number[]) => Int32Array[];

/** The hands that can be wild and have one home box. The engine allows them all the same boxes. */
interface Wilds {
  readonly sample: Throw;
  /** Each with its rows by box, while the home box is open and once that is filled. */
  readonly hands: { hand: number; homeOpen: number[]; homeFilled: number[] }[];
}

export function* offersOf(sheet: Sheet, hands: readonly Dice[], firstRow: number): Work<Offers> {
  const { boxes, wildBox } = sheet;
  const bound = boxes.some(({ takes }) => takes);
  const entries: Offers['entries'] = boxes.map(() => []);
  const spare = boxes.map(() => new Int32Array(hands.length));
  let rows = firstRow;
  function rowOf(box: number, points: number, wild: boolean): number {
    const known = entries[box]!.find((entry) => entry.points === points && entry.wild === wild);
    if (!known) entries[box]!.push({ row: rows++, points, wild });
    return known?.row ?? rows - 1;
  }
  function wildRows(hand: Throw, ...used: number[]): number[] {
    const filled = boxes.map((_, box) => (used.includes(box) ? 0 : undefined));
    return boxes.map((_, box) => rowOf(box, boxOffer(sheet, filled, hand, box).points, true));
  }

  function* columnsFor(first: boolean): Work<Columns> {
    const plain = boxes.map(() => new Int32Array(hands.length));
    const wilds = new Map<number, Wilds>();
    for (const [hand, dice] of hands.entries()) {
      const thrown = { dice, rolled: first ? dice.length : 0, first };
      boxes.forEach((box, at) => (plain[at]![hand] = rowOf(at, boxPoints(box, thrown), false)));
      yield hand / hands.length;
      const home = homeOfWild(sheet, thrown);
      if (home === undefined) continue;
      if (!wilds.has(home)) wilds.set(home, { sample: thrown, hands: [] });
      const [homeOpen, homeFilled] = [wildRows(thrown, wildBox), wildRows(thrown, wildBox, home)];
      wilds.get(home)!.hands.push({ hand, homeOpen, homeFilled });
    }
    return (used, open) => {
      if (!isUsed(used, wildBox)) return open.map((box) => plain[box]!);
      const filled = boxes.map((_, box) => (isUsed(used, box) ? 0 : undefined));
      for (const box of open) spare[box]!.set(plain[box]!);
      for (const [home, { sample, hands }] of wilds) {
        const allowed = bound ? allowedBoxes(sheet, filled, sample) : open;
        for (const box of open) {
          // A barred box repeats an allowed one, so that every hand has as many rows.
          const taken = allowed.includes(box) ? box : allowed[0]!;
          for (const { hand, homeOpen, homeFilled } of hands)
            spare[box]![hand] = (isUsed(used, home) ? homeFilled : homeOpen)[taken]!;
        }
      }
      return open.map((box) => spare[box]!);
    };
  }

  const columns = [yield* columnsFor(false)];
  const patterns = boxes.flatMap(({ options }) => options).flatMap(({ pattern = [] }) => pattern);
  if (patterns.some(({ firstRoll }) => firstRoll)) columns.push(yield* columnsFor(true));
  return { entries, rows, columns };
}
