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

/**
 * Runs steps that lie in its `buffer` as 32-bit words: the target, where the next step begins, the
 * divisor (a float), then the sources. Every place is given in bytes. Lanes past `lanes` may be left out.
 */
export interface Machine {
  readonly buffer: ArrayBuffer;
  readonly best: (from: number, to: number, lanes: number) => void;
  readonly sum: (from: number, to: number, lanes: number) => void;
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
   * Stores a step for each of the first `count` rows, with a source from each column. It overwrites
   * earlier drafts, but for the one that it comes `after`.
   */
  draft(count: number, columns: readonly Int32Array[], after?: Pass): Pass {
    const words = this.#words;
    const from = after ? after.to >> 2 : this.#free;
    let at = from;
    for (let row = 0; row < count; row++) {
      words[at] = place(row);
      words[at + 1] = 4 * (at + 3 + columns.length);
      at += 3;
      for (let nth = 0; nth < columns.length; nth++) words[at++] = place(columns[nth]![row]!);
    }
    return { from: 4 * from, to: 4 * at };
  }

  best({ from, to }: Pass, lanes: number): void {
    this.#machine.best(from, to, lanes);
  }

  sum({ from, to }: Pass, lanes: number): void {
    this.#machine.sum(from, to, lanes);
  }
}

const place = (row: number): number => row * LANES * 4;

/** For pages whose policy bars WebAssembly. It takes four lanes at a time, to read each source once. */
function plainMachine(bytes: number): Machine {
  const buffer = new ArrayBuffer(bytes);
  const words = new Int32Array(buffer);
  const values = new Float32Array(buffer);
  return {
    buffer,
    best: (from, to, lanes) => plainBest(words, values, from >> 2, to >> 2, lanes),
    sum: (from, to, lanes) => plainSum(words, values, from >> 2, to >> 2, lanes),
  };
}

/** Without a branch, which the processor would often guess wrong. */
const larger = (a: number, b: number): number => (a + b + Math.abs(a - b)) * 0.5;

function plainBest(
  words: Int32Array,
  values: Float32Array,
  at: number,
  to: number,
  lanes: number,
): void {
  for (let next; at < to; at = next) {
    next = words[at + 1]! >> 2;
    for (let lane = 0; lane < lanes; lane += 4) {
      let source = (words[at + 3]! >> 2) + lane;
      let a = values[source]!;
      let b = values[source + 1]!;
      let c = values[source + 2]!;
      let d = values[source + 3]!;
      for (let word = at + 4; word < next; word++) {
        source = (words[word]! >> 2) + lane;
        a = larger(a, values[source]!);
        b = larger(b, values[source + 1]!);
        c = larger(c, values[source + 2]!);
        d = larger(d, values[source + 3]!);
      }
      const target = (words[at]! >> 2) + lane;
      values[target] = a;
      values[target + 1] = b;
      values[target + 2] = c;
      values[target + 3] = d;
    }
  }
}

function plainSum(
  words: Int32Array,
  values: Float32Array,
  at: number,
  to: number,
  lanes: number,
): void {
  for (let next; at < to; at = next) {
    next = words[at + 1]! >> 2;
    const share = 1 / values[at + 2]!;
    for (let lane = 0; lane < lanes; lane += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let word = at + 3; word < next; word++) {
        const source = (words[word]! >> 2) + lane;
        a += values[source]!;
        b += values[source + 1]!;
        c += values[source + 2]!;
        d += values[source + 3]!;
      }
      const target = (words[at]! >> 2) + lane;
      values[target] = a * share;
      values[target + 1] = b * share;
      values[target + 2] = c * share;
      values[target + 3] = d * share;
    }
  }
}
