import type { Entry } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import type { Saves } from '../saves/saves.ts';

/** Does something to the pad, and returns the change that takes it back. */
type Change = () => Change;

/** Every change to a pad's game goes through here, so that it can be undone and redone. */
export class History {
  readonly #saves: Saves;
  #done: Change[] = [];
  #undone: Change[] = [];

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  /** For when the game has come from storage, and the changes remembered are no longer its own. */
  clear(): void {
    this.#done = [];
    this.#undone = [];
  }

  splice(at: number, count: number, entries: readonly Entry[]): void {
    this.#make(this.#splicing(at, count, entries));
  }

  /** `replace`: the running game makes way for good. `fresh`: an undo leaves no trace of this one. */
  begin(referee: Referee, replace: boolean, fresh = true): void {
    this.#make(this.#swapping(referee, replace, fresh));
  }

  /** After a reload no change is remembered, so the record's own entries are taken back. */
  undo(): boolean {
    const entries = this.#saves.referee?.entries.length;
    const change = this.#done.pop() ?? (entries && this.#splicing(entries - 1, 1, []));
    return !!change && !!this.#undone.push(change());
  }

  redo(): boolean {
    const change = this.#undone.pop();
    return !!change && !!this.#done.push(change());
  }

  get canUndo(): boolean {
    return !!(this.#done[0] ?? this.#saves.referee?.entries[0]);
  }

  get canRedo(): boolean {
    return !!this.#undone[0];
  }

  #make(change: Change): void {
    this.#done.push(change());
    this.#undone = [];
  }

  #splicing(at: number, count: number, entries: readonly Entry[]): Change {
    return () =>
      this.#splicing(at, entries.length, this.#saves.referee!.splice(at, count, entries));
  }

  #swapping(referee: Referee | undefined, replace: boolean, fresh: boolean): Change {
    return () => {
      const before = this.#saves.referee;
      this.#saves.begin(referee, replace);
      return this.#swapping(before, fresh, replace);
    };
  }
}
