import { boxPoints, type Dice, type Throw } from '../../engine/index.ts';
import { boxesFor, homeOfWild, paymentIn } from '../bridge/scoring.ts';
import type { Sheet } from '../model/index.ts';
import type { Work } from '../work.ts';

/** Which boxes are filled, a bit for each. */
export type Used = number;

export const isUsed = (used: Used, box: number): boolean => box >= 0 && (used >> box) % 2 === 1;

/** One way of filling a box. All the hands that fill it so share its row. */
export interface Entry {
  readonly row: number;
  readonly points: number;
  readonly wild: boolean;
}

/** A hand that can be wild: its rows by box, while its home box is open and once that is filled. */
interface WildHand {
  readonly hand: number;
  readonly homeOpen: readonly number[];
  readonly homeFilled: readonly number[];
}

/** The rows that hands lead to, on a first roll or on a later one. */
interface Table {
  /** By box, then by hand. */
  readonly plain: readonly Int32Array[];
  /** By home box. The engine allows all of one group the same boxes. */
  readonly wilds: Map<number, { readonly sample: Throw; readonly hands: WildHand[] }>;
}

export const throwOf = (dice: Dice, first: boolean): Throw => ({
  dice,
  rolled: first ? dice.length : 0,
  first,
});

export const paysFirstRolls = ({ boxes }: Sheet): boolean =>
  boxes.some(({ options }) => options.some(({ pattern }) => pattern?.some((way) => way.firstRoll)));

/** What the engine pays for every hand in every box, asked once and for all. */
export class Offers {
  /** By box. */
  readonly entries: Entry[][];
  /** One past the last row. */
  rows: number;
  readonly #sheet: Sheet;
  readonly #tables: Table[] = [];
  readonly #spare: Int32Array[];

  private constructor(sheet: Sheet, hands: number, firstRow: number) {
    this.#sheet = sheet;
    this.rows = firstRow;
    this.entries = sheet.boxes.map(() => []);
    this.#spare = sheet.boxes.map(() => new Int32Array(hands));
  }

  static *of(sheet: Sheet, hands: readonly Dice[], firstRow: number): Work<Offers> {
    const offers = new Offers(sheet, hands.length, firstRow);
    for (const first of paysFirstRolls(sheet) ? [false, true] : [false]) {
      const table: Table = {
        plain: sheet.boxes.map(() => new Int32Array(hands.length)),
        wilds: new Map(),
      };
      for (const [hand, dice] of hands.entries()) {
        offers.#ask(table, hand, throwOf(dice, first));
        yield hand / hands.length;
      }
      offers.#tables.push(table);
    }
    return offers;
  }

  #ask({ plain, wilds }: Table, hand: number, thrown: Throw): void {
    const sheet = this.#sheet;
    sheet.boxes.forEach(
      (box, at) => (plain[at]![hand] = this.#row(at, boxPoints(box, thrown), false)),
    );
    const home = homeOfWild(sheet, thrown);
    if (home === undefined) return;
    const rowsWith = (...used: number[]): number[] => {
      const filled = sheet.boxes.map((_, box) => (used.includes(box) ? 0 : undefined));
      return filled.map((_, box) =>
        this.#row(box, paymentIn(sheet, filled, thrown, box).points, true),
      );
    };
    const { box } = sheet.wild!;
    if (!wilds.has(home)) wilds.set(home, { sample: thrown, hands: [] });
    wilds.get(home)!.hands.push({ hand, homeOpen: rowsWith(box), homeFilled: rowsWith(box, home) });
  }

  #row(box: number, points: number, wild: boolean): number {
    const entries = this.entries[box]!;
    const known = entries.find((entry) => entry.points === points && entry.wild === wild);
    if (!known) entries.push({ row: this.rows++, points, wild });
    return known?.row ?? this.rows - 1;
  }

  /** For each open box, the row that each hand leads to. Good until the next call. */
  columns(used: Used, open: readonly number[], first: boolean): Int32Array[] {
    const sheet = this.#sheet;
    const { plain, wilds } = this.#tables[+first] ?? this.#tables[0]!;
    if (!sheet.wild || !isUsed(used, sheet.wild.box)) return open.map((box) => plain[box]!);

    const filled = sheet.boxes.map((_, box) => (isUsed(used, box) ? 0 : undefined));
    for (const box of open) this.#spare[box]!.set(plain[box]!);
    for (const [home, { sample, hands }] of wilds) {
      const allowed = sheet.wild.bound ? boxesFor(sheet, filled, sample) : open;
      for (const box of open) {
        // A barred box repeats an allowed one, so that every hand has as many rows.
        const taken = allowed.includes(box) ? box : allowed[0]!;
        for (const { hand, homeOpen, homeFilled } of hands)
          this.#spare[box]![hand] = (isUsed(used, home) ? homeFilled : homeOpen)[taken]!;
      }
    }
    return open.map((box) => this.#spare[box]!);
  }
}
