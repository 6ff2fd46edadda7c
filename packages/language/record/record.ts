import type { Move } from '../../engine/index.ts';

/** The latest saved format that this release reads and writes. */
export const FORMAT = 1;

export interface GameRecord {
  /** Present in a saved record. */
  readonly format?: number;
  /** A saved record's own rules, a statement each. */
  readonly ruleLines?: readonly string[];
  readonly players: readonly string[];
  readonly entries: readonly Entry[];
  /** The totals when it was saved. */
  readonly totals?: readonly number[];
  /** Where `players:` and `totals:` stood, in a record that was read from text. */
  readonly playersLine?: number;
  readonly totalsLine?: number;
}

/** `line` is where it stood in the text, from 1. */
export type Entry =
  | { readonly move: Move; readonly player?: string; readonly line?: number }
  | { readonly note: string; readonly line?: number };

/** A record that is only played through, and so need not be held in memory. */
export interface LongRecord extends Omit<GameRecord, 'entries'> {
  readonly entries: Iterable<Entry>;
  /** How many of the entries are moves. */
  readonly moves: number;
}
