// Writes the steps that row.ts runs.
import type { Choices } from '../lines/choices.ts';
import { CELL } from './row.ts';

/** Places are in cells, counted as row.ts counts them. */
export interface Stand {
  readonly cell: number;
  readonly floor: number;
  readonly base: number;
  readonly flag: number;
  readonly ceiling: number;
  /** Absent where no dice may be rolled. */
  readonly choices?: Choices;
  /** The cell from which the choices count. */
  readonly from?: number;
}

/** Where some steps lie, in bytes. */
export interface Steps {
  readonly at: number;
  readonly end: number;
}

type Step = readonly [first: number, a: number, b: number];

/** Shared maxima go in the cells just below the row, which have yet to be filled. */
function stepsOf({ choices, from = 0 }: Stand): Record<'maxima' | 'pairs' | 'singles', Step[]> {
  const [maxima, pairs, singles]: [Step[], Step[], Step[]] = [[], [], []];
  if (!choices) return { maxima, pairs, singles };
  const { parent, offset, chance } = choices;
  const shared = new Set(parent);
  const cells = new Int32Array(parent.length);
  for (let node = 1; node < parent.length; node++) {
    const [own, other] = [from + offset[node]!, cells[parent[node]!]!];
    if (parent[node] && !shared.has(node)) {
      pairs.push([chance[node]!, own, other]);
      continue;
    }
    cells[node] = parent[node] ? -1 - maxima.length : own;
    if (parent[node]) maxima.push([cells[node]!, own, other]);
    if (chance[node]) singles.push([chance[node]!, cells[node]!, 0]);
  }
  return { maxima, pairs, singles };
}

/** No stand with these choices, or with fewer, takes more bytes. */
export const roomFor = (options: number): number => 32 + 32 * options;

export function writeSteps(buffer: ArrayBuffer, start: number, stands: readonly Stand[]): Steps {
  const [words, doubles] = [new Int32Array(buffer), new Float64Array(buffer)];
  let at = start;
  const write = (steps: readonly Step[], chances: boolean): number => {
    for (const [first, a, b] of steps) {
      if (chances) doubles[at / 8] = first;
      else words[at / 4] = first * CELL;
      words[at / 4 + 2] = a * CELL;
      words[at / 4 + 3] = b * CELL;
      at += 16;
    }
    return at;
  };
  for (const stand of stands) {
    const head = at / 4;
    at += 32;
    const { maxima, pairs, singles } = stepsOf(stand);
    const ends = [write(maxima, false), write(pairs, true), write(singles, true)];
    const { cell, floor, base, flag, ceiling } = stand;
    words.set([cell * CELL, floor * CELL, base * CELL, flag, ...ends, ceiling * CELL], head);
  }
  return { at: start, end: at };
}
