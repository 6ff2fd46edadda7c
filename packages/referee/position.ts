import * as engine from '../engine/index.ts';
import type { Dice, Event, FinalPlaces, Move, Reason, State, View } from '../engine/index.ts';
import { wordedView, type View as WordedView } from './worded.ts';

/** What came of some moves, or the reason against the first that was refused. */
export type Attempt =
  | { readonly ok: true; readonly position: Position; readonly events: readonly Event[] }
  | { readonly ok: false; readonly reason: Reason };

const positions = new WeakMap<State, Position>();

/** One moment of a game, as a screen may know it. It never changes. */
export class Position {
  readonly #state: State;
  #view: View | undefined;
  #worded: WordedView | undefined;

  private constructor(state: State) {
    this.#state = state;
  }

  /** The same state always gives the same position, so that `===` tells whether a game has moved. */
  static of(state: State): Position {
    if (!positions.has(state)) positions.set(state, new Position(state));
    return positions.get(state)!;
  }

  /** For the referee and the solver. No element looks inside. */
  static stateOf(position: Position): State {
    return position.#state;
  }

  get view(): View {
    return (this.#view ??= engine.view(this.#state));
  }

  /** The view as a page's scripts are given it. */
  get wordedView(): WordedView {
    return (this.#worded ??= wordedView(this.view, this.#state.program));
  }

  /** What the move that led here brought about. */
  get events(): readonly Event[] {
    return this.#state.events;
  }

  /** What these moves would lead to. Nothing is recorded. */
  try(...moves: Move[]): Attempt {
    let state = this.#state;
    const events: Event[] = [];
    for (const move of moves) {
      const result = engine.play(state, move);
      if (!result.ok) return result;
      state = result.state;
      events.push(...result.events);
    }
    return { ok: true, position: Position.of(state), events };
  }

  /** For a game that is over. */
  get finalPlaces(): FinalPlaces {
    return engine.finalPlaces(this.#state);
  }

  handSoFar(kept: Dice): number | undefined {
    return engine.handSoFar(this.#state, kept);
  }
}
