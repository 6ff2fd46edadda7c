import { plainMachine, type Machine } from './machine.ts';
import { vectorMachine } from './vectors.ts';

/** How many positions are worked out side by side. The rows of five dice then fit a 32 kB cache. */
export const LANES = 16;

/** Fills the `target` row, lane by lane, from the `sources`. `divisor` is for sums only. */
export interface Step {
  readonly target: number;
  readonly sources: readonly number[];
  readonly divisor?: number;
}

/** Where some steps lie in memory, in bytes. */
export interface Pass {
  readonly from: number;
  readonly to: number;
}

/** Rows of values, and all the arithmetic of a turn: the best of some rows, or their mean. */
export class Grid {
  /** Row by row, `LANES` to a row. The steps follow the last row. */
  readonly values: Float32Array;
  readonly #words: Int32Array;
  readonly #machine: Machine;
  /** The first word that holds no step. */
  #free: number;

  /** `words` is the room for steps: three for each, and one for each source. */
  constructor(rows: number, words: number) {
    const bytes = 4 * (rows * LANES + words);
    this.#machine = vectorMachine(bytes, LANES) ?? plainMachine(bytes);
    this.values = new Float32Array(this.#machine.buffer);
    this.#words = new Int32Array(this.#machine.buffer);
    this.#free = rows * LANES;
  }

  /** Stores steps for good. */
  store(steps: readonly Step[]): Pass {
    const from = this.#free;
    for (const { target, sources, divisor = 1 } of steps) {
      const next = this.#free + 3 + sources.length;
      this.#words.set([place(target), 4 * next, 0, ...sources.map(place)], this.#free);
      this.values[this.#free + 2] = divisor;
      this.#free = next;
    }
    return { from: 4 * from, to: 4 * this.#free };
  }

  /**
   * Stores a step for each of the first rows, with a source from each column. It overwrites
   * earlier drafts, but for the one that it comes `after`.
   */
  draft(columns: readonly Int32Array[], after?: Pass): Pass {
    const words = this.#words;
    const from = after ? after.to >> 2 : this.#free;
    const size = 3 + columns.length;
    const rows = columns[0]!.length;
    for (let row = 0, at = from; row < rows; row++, at += size) {
      words[at] = place(row);
      words[at + 1] = 4 * (at + size);
    }
    columns.forEach((column, nth) => {
      for (let row = 0, at = from + 3 + nth; row < rows; row++, at += size)
        words[at] = place(column[row]!);
    });
    return { from: 4 * from, to: 4 * (from + rows * size) };
  }

  best({ from, to }: Pass, lanes: number): void {
    this.#machine.best(from, to, lanes);
  }

  sum({ from, to }: Pass, lanes: number): void {
    this.#machine.sum(from, to, lanes);
  }
}

const place = (row: number): number => row * LANES * 4;
