import type { Move, State } from '../../engine/index.ts';

/**
 * How housedice-full.js lends a table its best bots and its coach. The two may be different bundles,
 * loaded in either order, so they meet on globalThis and trade only plain data and DOM nodes.
 */
export type Adviser = (table: HTMLElement, redraw: () => void) => Advice;

/** One table's adviser. `redraw` asks the table to call `coach` again. */
export interface Advice {
  /** A bot's move, at once. Undefined, or an illegal move, leaves it to the quick bot. */
  move(state: State): Move | 'roll' | undefined;
  /** The coach's panel. Called at every redraw, so give the same node each time. */
  coach(position: Position): Node;
  /** The table has left the page: stop all work. If it comes back, it asks for new Advice. */
  stop(): void;
}

/** The game as the players may see it. It never holds a roll that is still tumbling. */
export interface Position {
  readonly state: State;
  /** Every move so far, with the state in which it was made. */
  readonly history: readonly { readonly before: State; readonly move: Move }[];
  /** The names of the players who are bots. */
  readonly bots: readonly string[];
  /** The keep that the player has picked out, and not yet committed. */
  readonly picked: Move | undefined;
  /** Dice are tumbling, or a practice question is open: give no advice now. */
  readonly busy: boolean;
}

interface Registry {
  adviser?: Adviser;
  /** The tables on the page, each to be told when an adviser turns up. */
  readonly tables: Set<() => void>;
}

export const registry = (): Registry =>
  ((globalThis as Record<symbol, Registry | undefined>)[Symbol.for('housedice.adviser')] ??= {
    tables: new Set(),
  });

/** Offers an adviser to every table, present and to come. The first offer stands. */
export function offerAdviser(adviser: Adviser): void {
  const meeting = registry();
  meeting.adviser ??= adviser;
  for (const tell of meeting.tables) tell();
}
