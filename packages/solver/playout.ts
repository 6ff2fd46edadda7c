import { play, throwDice, whyNot } from '../engine/index.ts';
import type { Dice, Event, Random, State } from '../engine/index.ts';
import type { Action } from '../referee/index.ts';
import { effortAt, quickPonders } from './effort.ts';
import { warmUp } from './quick/warm-up.ts';
import { betweenTurns } from './standing.ts';
import type { Work } from './work.ts';

export type Bot = (state: State) => Action;

export interface Playout {
  /** By seat. */
  readonly bots: readonly Bot[];
  /** The dice for the next roll. */
  readonly diceFor: (state: State) => Random;
  /** When a game of `rounds: until called` is ended. */
  readonly rounds?: number;
  readonly onRoll?: (before: State, faces: Dice) => void;
  /** Whether the bots have a solved policy, and so need not ponder. */
  readonly advised?: boolean;
  readonly mostEffort?: number;
  /** Stops the play early. */
  readonly until?: (event: Event) => boolean;
}

/** Past these a game is given up as one that does not end. */
const MOST_ROUNDS = 2000;
const MOST_MOVES_A_TURN = 2000;
const MOST_MOVES = 1_000_000;

export const CALLED_AFTER = 10;

const EFFORT_PER_SLICE = 16;

/** Plays on to the end of the game, or as far as it is worth going. It yields the moves made so far. */
export function* playOn(from: State, playout: Playout): Work<{ state: State; effort: number }> {
  const rules = from.program;
  const { bots, diceFor, rounds = CALLED_AFTER, mostEffort = Infinity, onRoll, until } = playout;
  const set = rules.ending.whenCalled ? rounds : (rules.board.mostRounds ?? 0);
  const lastRound = Math.max(from.round + MOST_ROUNDS, set + 1);
  const ponders = !playout.advised && quickPonders(rules);
  yield* warmUp(rules);
  let [state, moves, effort, yielded] = [from, 0, 0, 0];
  while (
    !state.winners &&
    state.round <= lastRound &&
    state.turn.rolls < MOST_MOVES_A_TURN &&
    moves < MOST_MOVES &&
    effort < mostEffort
  ) {
    const called = state.round > rounds && betweenTurns(state) && !whyNot(state, { type: 'end' });
    const action: Action = called ? { type: 'end' } : bots[state.current]!(state);
    const move =
      typeof action === 'object'
        ? action
        : throwDice(state, diceFor(state), action === 'roll' ? undefined : action);
    if (move.type === 'roll') onRoll?.(state, move.faces);
    const result = play(state, move);
    // Only points past what can be counted refuse a move that was on offer.
    if (!result.ok) break;
    effort += effortAt(state, ponders);
    state = result.state;
    moves++;
    if (effort >= yielded + EFFORT_PER_SLICE) {
      yielded = effort;
      yield moves;
    }
    if (until && result.events.some(until)) break;
  }
  return { state, effort };
}
