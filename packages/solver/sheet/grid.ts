import { SHEET_STEPS } from '../generated/loops.ts';
import { vectorLoops } from '../vectors.ts';
import { plainMachine, type Machine } from './machine.ts';

/** How many positions are worked out side by side, as in steps.wat. Five dice then fit a 32 kB cache. */
export const LANES = 16;

/** Fills the `target` row, lane by lane, from the `sources`. `divisor` is for sums only. */
export interface Step {
  readonly target: number;
  readonly sources: readonly number[];
  readonly divisor?: number;
}

/** Runs some steps, for so many lanes. */
export type Pass = (lanes: number) => void;

const place = (row: number): number => Math.imul(row, LANES * 4);

/** Rows of values, and all the arithmetic of a turn: the best of some rows, or their mean. */
export class Grid {
  /** Row by row, `LANES` to a row. The steps follow the last row. */
  readonly values: Float32Array;
  /** One more row, from which `spread` fills others. */
  readonly spare: Float32Array;
  readonly #sparePlace: number;
  readonly #words: Int32Array;
  readonly #machine: Machine;
  /** The first word that holds no step. */
  #free: number;

  /** `words` is the room for steps: three for each, and one for each source. */
  constructor(rows: number, words: number) {
    this.#sparePlace = place(rows);
    this.#free = (rows + 1) * LANES;
    const bytes = 4 * (this.#free + words);
    this.#machine = vectorLoops<Machine>(SHEET_STEPS, bytes) ?? plainMachine(bytes);
    this.values = new Float32Array(this.#machine.buffer);
    this.#words = new Int32Array(this.#machine.buffer);
    this.spare = this.values.subarray(rows * LANES, this.#free);
  }

  /** Gives a row the spare one, plus an amount. */
  spread(row: number, amount: number, lanes: number): void {
    this.#machine.plus(place(row), this.#sparePlace, amount, lanes);
  }

  /** Stores steps for good. */
  store(kind: 'best' | 'sum', steps: readonly Step[]): Pass {
    const from = this.#free;
    for (const { target, sources, divisor = 1 } of steps) {
      const next = this.#free + 3 + sources.length;
      this.#words.set([place(target), 4 * next, 0, ...sources.map(place)], this.#free);
      this.values[this.#free + 2] = divisor;
      this.#free = next;
    }
    return this.#pass(kind, from, this.#free);
  }

  /** Gives each of the first rows the best of a source from each column. It overwrites that slot's last draft. */
  draft(columns: readonly Int32Array[], slot: number): Pass {
    const words = this.#words;
    const [rows, size] = [columns[0]!.length, 3 + columns.length];
    const from = this.#free + slot * rows * size;
    for (let row = 0, at = from; row < rows; row++, at += size) {
      words[at] = place(row);
      words[at + 1] = 4 * (at + size);
    }
    for (let nth = 0; nth < columns.length; nth++) {
      const column = columns[nth]!;
      for (let row = 0, at = from + 3 + nth; row < rows; row++, at += size)
        words[at] = place(column[row]!);
    }
    return this.#pass('best', from, from + rows * size);
  }

  #pass(kind: 'best' | 'sum', from: number, to: number): Pass {
    const run = this.#machine[kind];
    return (lanes) => run(4 * from, 4 * to, lanes);
  }
}
