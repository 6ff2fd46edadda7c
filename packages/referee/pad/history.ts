import type { Entry } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import type { Saves } from '../saves/saves.ts';

/** Does something to a pad's games, and returns the change that takes it back. */
type Change = (saves: Saves) => Change;

export type Way = 'undo' | 'redo';

export function splicing(at: number, count: number, entries: readonly Entry[]): Change {
  return ({ referee }) => splicing(at, entries.length, referee!.splice(at, count, entries));
}

/** `replace`: the running game makes way for good. `fresh`: an undo leaves no trace of this one. */
export function beginning(referee: Referee | undefined, replace: boolean, fresh = true): Change {
  return (saves) => {
    const back = beginning(saves.referee, fresh, replace);
    saves.begin(referee, replace);
    return back;
  };
}

/** Every change to a pad's game goes through here, so that it can be undone and redone. */
export class History {
  readonly #saves: Saves;
  readonly #changes: Record<Way, Change[]> = { undo: [], redo: [] };

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  make(change: Change): void {
    this.#changes.undo.push(change(this.#saves));
    this.#changes.redo = [];
  }

  /** After a reload no change is remembered, so the record's own entries are taken back. */
  can(way: Way): boolean {
    return !!(this.#changes[way][0] ?? (way === 'undo' && this.#saves.referee?.entries[0]));
  }

  /** Only if it `can`. */
  step(way: Way): void {
    const { referee } = this.#saves;
    const change = this.#changes[way].pop() ?? splicing(referee!.entries.length - 1, 1, []);
    this.#changes[way === 'undo' ? 'redo' : 'undo'].push(change(this.#saves));
  }
}
