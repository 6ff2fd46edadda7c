import { RACE_ROW } from '../generated/loops.ts';
import { vectorLoops } from '../vectors.ts';

/** How many turns are worked out side by side. A cell holds one double for each. */
export const LANES = 8;
export const CELL = 8 * LANES;

/** Set where a cell is worth more than the one in the row above, by more than rounding. */
export const DIPS = 0x10000;
const LEAST_DIP = 1e-14;
export const FLAG_BITS = 17;
export const MOST_ROWS_A_RUN = 2 ** (31 - FLAG_BITS) - 1;

/**
 * Runs the steps from `at` to `end` in its `buffer`, for `row` and those below. Every place is in bytes, and a cell's is
 * counted from `row` unless said otherwise. Each stand of the row is
 * - 8 words: its own cell; its floor, counted from `floors`; its base, counted from 0; its flag;
 *   where its maxima, pairs and singles end; and its ceiling, counted from 0;
 * - maxima, 4 words each: a cell, one spare, and two cells of which it gets the larger;
 * - pairs: a chance (a double) and two cells, of which the larger counts;
 * - singles: a chance, a cell, and one spare.
 *
 * A stand's roll is worth its base plus all that counts times its chance. The stand gets that, or
 * its floor if that is more. A row raises the flag of each stand that differs from the first floor
 * in some lane, and `DIPS`. The run ends after `count` rows, or one that raises a flag that is not
 * `known`. Its answer is the flags, and above them the number of rows.
 *
 * A run of several rows takes it that no cell within reach dips. A roll is then worth no more than
 * it was further up, which is kept as its ceiling, and is not worked out while the floor beats that.
 */
export interface RowMachine {
  readonly buffer: ArrayBuffer;
  readonly rows: (
    at: number,
    end: number,
    row: number,
    stride: number,
    floors: number,
    floorStride: number,
    count: number,
    known: number,
  ) => number;
  /** Makes a column of so many cells out of as many doubles for each lane, one lane after another. */
  readonly weave: (to: number, toStride: number, from: number, cells: number) => void;
  /** Copies so many cells, from one column to another. */
  readonly copy: (
    to: number,
    toStride: number,
    from: number,
    fromStride: number,
    cells: number,
  ) => void;
}

/** Without a branch, which the processor would often guess wrong. */
const larger = (a: number, b: number): number => (a + b + Math.abs(a - b)) * 0.5;

/** For pages whose policy bars WebAssembly. It takes four lanes at a time, to read each step once. */
export function plainRows(bytes: number): RowMachine {
  const buffer = new ArrayBuffer(bytes);
  const words = new Int32Array(buffer);
  const cells = new Float64Array(buffer);

  function addUp(stand: number, row: number, lane: number): void {
    const base = (words[stand + 2]! >> 3) + lane;
    const from = row + lane;
    let at = words[stand + 4]! >> 2;
    let sum0 = cells[base]!;
    let sum1 = cells[base + 1]!;
    let sum2 = cells[base + 2]!;
    let sum3 = cells[base + 3]!;
    for (const stop = words[stand + 5]! >> 2; at < stop; at += 4) {
      const chance = cells[at >> 1]!;
      const a = from + (words[at + 2]! >> 3);
      const b = from + (words[at + 3]! >> 3);
      sum0 += chance * larger(cells[a]!, cells[b]!);
      sum1 += chance * larger(cells[a + 1]!, cells[b + 1]!);
      sum2 += chance * larger(cells[a + 2]!, cells[b + 2]!);
      sum3 += chance * larger(cells[a + 3]!, cells[b + 3]!);
    }
    for (const stop = words[stand + 6]! >> 2; at < stop; at += 4) {
      const chance = cells[at >> 1]!;
      const a = from + (words[at + 2]! >> 3);
      sum0 += chance * cells[a]!;
      sum1 += chance * cells[a + 1]!;
      sum2 += chance * cells[a + 2]!;
      sum3 += chance * cells[a + 3]!;
    }
    const to = (words[stand + 7]! >> 3) + lane;
    cells[to] = sum0;
    cells[to + 1] = sum1;
    cells[to + 2] = sum2;
    cells[to + 3] = sum3;
  }

  function roll(stand: number, row: number): void {
    for (let at = stand + 8, stop = words[stand + 4]! >> 2; at < stop; at += 4) {
      const to = row + (words[at]! >> 3);
      const a = row + (words[at + 2]! >> 3);
      const b = row + (words[at + 3]! >> 3);
      for (let lane = 0; lane < LANES; lane++)
        cells[to + lane] = larger(cells[a + lane]!, cells[b + lane]!);
    }
    for (let lane = 0; lane < LANES; lane += 4) addUp(stand, row, lane);
  }

  function fillStand(
    stand: number,
    row: number,
    stride: number,
    floors: number,
    first: boolean,
  ): number {
    const to = row + (words[stand]! >> 3);
    const floor = floors + (words[stand + 1]! >> 3);
    const ceiling = words[stand + 7]! >> 3;
    let rolls = first;
    for (let lane = 0; lane < LANES && !rolls; lane++)
      rolls = cells[ceiling + lane]! > cells[floor + lane]!;
    if (rolls) roll(stand, row);
    let flags = 0;
    for (let lane = 0; lane < LANES; lane++) {
      const rolled = cells[ceiling + lane]!;
      const stopped = cells[floor + lane]!;
      const best = rolled > stopped ? rolled : stopped;
      cells[to + lane] = best;
      if (best !== cells[floors + lane]) flags |= words[stand + 3]!;
      if (best - cells[to + stride + lane]! > LEAST_DIP) flags |= DIPS;
    }
    return flags;
  }

  return {
    buffer,
    rows(at, end, row, stride, floors, floorStride, count, known) {
      let flags = 0;
      let done = 0;
      for (; done < count && (flags | known) === known; done++) {
        for (let stand = at >> 2; stand < end >> 2; stand = words[stand + 6]! >> 2)
          flags |= fillStand(stand, row >> 3, stride >> 3, floors >> 3, !done);
        row -= stride;
        floors -= floorStride;
      }
      return flags | (done << FLAG_BITS);
    },
    weave(to, toStride, from, count) {
      for (let nth = 0; nth < count; nth++, to += toStride)
        for (let lane = 0; lane < LANES; lane++)
          cells[(to >> 3) + lane] = cells[(from >> 3) + lane * count + nth]!;
    },
    copy(to, toStride, from, fromStride, count) {
      for (let nth = 0; nth < count; nth++, to += toStride, from += fromStride)
        for (let lane = 0; lane < LANES; lane++)
          cells[(to >> 3) + lane] = cells[(from >> 3) + lane]!;
    },
  };
}

export const rowMachine = (bytes: number): RowMachine =>
  vectorLoops<RowMachine>(RACE_ROW, bytes) ?? plainRows(bytes);
