import { play, type Event, type State } from '../engine/index.ts';
import type { Entry } from '../language/index.ts';

/** An entry of the record that has been played, and what came of it. */
export interface Step {
  readonly entry: Entry;
  readonly state: State;
  readonly events: readonly Event[];
}

/** So many of the latest steps are held whole, which is all of any ordinary game. */
const RECENT = 4096;
/** Of the earlier ones, the state after each multiple of this many is. */
export const STRIDE = 64;

/** A game's steps. A state takes a kilobyte, so those of long ago are played again when asked for. */
export class Steps {
  readonly #first: State;
  readonly #entries: Entry[] = [];
  readonly #held: (Step | undefined)[] = [];
  #replayed: { readonly from: number; readonly steps: Step[] } | undefined;

  constructor(first: State) {
    this.#first = first;
  }

  get length(): number {
    return this.#entries.length;
  }

  /** The state after them all. */
  get state(): State {
    return this.stateAfter(this.length);
  }

  at(index: number): Step {
    return this.#held[index] ?? this.#replay(index);
  }

  /** The state after so many steps; after 0, at the start. */
  stateAfter(count: number): State {
    return count ? this.at(count - 1).state : this.#first;
  }

  slice(from = 0, to = this.length): Step[] {
    return Array.from({ length: to - from }, (_, offset) => this.at(from + offset));
  }

  push(step: Step): void {
    this.#entries.push(step.entry);
    const old = this.#held.push(step) - RECENT;
    if (old > 0 && old % STRIDE) this.#held[old - 1] = undefined;
  }

  /** Drops all but so many. */
  cut(count: number): void {
    this.#entries.splice(count);
    this.#held.splice(count);
    this.#replayed = undefined;
    // The latest state must stay the same object from one look to the next.
    if (this.length) this.#held[this.length - 1] = this.at(this.length - 1);
  }

  #replay(index: number): Step {
    const from = index - (index % STRIDE);
    if (this.#replayed?.from !== from || !this.#replayed.steps[index - from]) {
      let state = this.stateAfter(from);
      const steps = this.#entries.slice(from, from + STRIDE).map((entry): Step => {
        const result = 'move' in entry && play(state, entry.move);
        if (!result || !result.ok) return { entry, state, events: [] };
        return { entry, state: (state = result.state), events: result.events };
      });
      this.#replayed = { from, steps };
    }
    return this.#replayed.steps[index - from]!;
  }
}
