import {
  allowedBoxes,
  boxOffer,
  boxPoints,
  ownBox,
  type Dice,
  type SheetScoring,
  type Throw,
} from '../../engine/index.ts';
import type { Work } from '../work.ts';

/** Which boxes are filled, a bit for each. */
export type Used = number;

export const isUsed = (used: Used, box: number): boolean => box >= 0 && (used >> box) % 2 === 1;

/** One way of filling a box. All the hands that fill it so share its row. */
export interface Entry {
  readonly row: number;
  readonly points: number;
  readonly joker: boolean;
}

/** A hand that is a joker once the joker box is filled: its rows by box, own box open and filled. */
interface Joker {
  readonly hand: number;
  readonly tame: readonly number[];
  readonly wild: readonly number[];
}

/** The rows that hands lead to, on a first roll or on a later one. */
interface Table {
  /** By box, then by hand. */
  readonly plain: readonly Int32Array[];
  /** By own box. The engine allows all of one group the same boxes. */
  readonly jokers: Map<number, { readonly sample: Throw; readonly hands: Joker[] }>;
}

export const throwOf = (dice: Dice, first: boolean): Throw => ({
  dice,
  rolled: first ? dice.length : 0,
  first,
});

export const paysFirstRolls = ({ boxes }: SheetScoring): boolean =>
  boxes.some(({ options }) => options.some(({ pattern }) => pattern?.some((way) => way.firstRoll)));

/** What the engine pays for every hand in every box, asked once and for all. */
export class Offers {
  /** By box. */
  readonly entries: Entry[][];
  /** One past the last row. */
  rows: number;
  readonly #sheet: SheetScoring;
  readonly #tables: Table[] = [];
  readonly #spare: Int32Array[];

  private constructor(sheet: SheetScoring, hands: number, firstRow: number) {
    this.#sheet = sheet;
    this.rows = firstRow;
    this.entries = sheet.boxes.map(() => []);
    this.#spare = sheet.boxes.map(() => new Int32Array(hands));
  }

  static *of(sheet: SheetScoring, hands: readonly Dice[], firstRow: number): Work<Offers> {
    const offers = new Offers(sheet, hands.length, firstRow);
    for (const first of paysFirstRolls(sheet) ? [false, true] : [false]) {
      const table: Table = {
        plain: sheet.boxes.map(() => new Int32Array(hands.length)),
        jokers: new Map(),
      };
      for (const [hand, dice] of hands.entries()) {
        offers.#ask(table, hand, throwOf(dice, first));
        yield hand / hands.length;
      }
      offers.#tables.push(table);
    }
    return offers;
  }

  #ask({ plain, jokers }: Table, hand: number, thrown: Throw): void {
    const sheet = this.#sheet;
    sheet.boxes.forEach(
      (box, at) => (plain[at]![hand] = this.#row(at, boxPoints(box, thrown), false)),
    );
    const own = ownBox(sheet, thrown);
    if (own === undefined) return;
    const rowsWith = (...used: number[]): number[] => {
      const filled = sheet.boxes.map((_, box) => (used.includes(box) ? 0 : undefined));
      return filled.map((_, box) =>
        this.#row(box, boxOffer(sheet, filled, thrown, box).points, true),
      );
    };
    const { box } = sheet.joker!;
    if (!jokers.has(own)) jokers.set(own, { sample: thrown, hands: [] });
    jokers.get(own)!.hands.push({ hand, tame: rowsWith(box), wild: rowsWith(box, own) });
  }

  #row(box: number, points: number, joker: boolean): number {
    const entries = this.entries[box]!;
    const known = entries.find((entry) => entry.points === points && entry.joker === joker);
    if (!known) entries.push({ row: this.rows++, points, joker });
    return known?.row ?? this.rows - 1;
  }

  /** For each open box, the row that each hand leads to. Good until the next call. */
  columns(used: Used, open: readonly number[], first: boolean): Int32Array[] {
    const sheet = this.#sheet;
    const { plain, jokers } = this.#tables[+first] ?? this.#tables[0]!;
    if (!sheet.joker || !isUsed(used, sheet.joker.box)) return open.map((box) => plain[box]!);

    const filled = sheet.boxes.map((_, box) => (isUsed(used, box) ? 0 : undefined));
    for (const box of open) this.#spare[box]!.set(plain[box]!);
    for (const [own, { sample, hands }] of jokers) {
      const allowed = sheet.joker.forced ? allowedBoxes(sheet, filled, sample) : open;
      for (const box of open) {
        // A barred box repeats an allowed one, so that every hand has as many rows.
        const taken = allowed.includes(box) ? box : allowed[0]!;
        for (const { hand, tame, wild } of hands)
          this.#spare[box]![hand] = (isUsed(used, own) ? wild : tame)[taken]!;
      }
    }
    return open.map((box) => this.#spare[box]!);
  }
}
