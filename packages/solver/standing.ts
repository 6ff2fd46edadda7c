// What the solvers read off a State, beyond its dice and totals.
import { badgesOf, counted, fireAt, goOf, mover, play, seatOf } from '../engine/index.ts';
import type { Event, Player, State } from '../engine/index.ts';
import { KNOCKS, MELDED } from '../language/index.ts';
import { actionAt } from './traits.ts';

export const betweenTurns = ({ turn }: State): boolean => turn.phase === 'start';

export const inLastRound = (state: State): boolean => !!counted(state, KNOCKS.name);

/** A game that is called ends between rounds, and the one about to begin does not count. */
export const roundsPlayed = ({ round, roundBegun }: State): number => round - +!roundBegun;

/** The most rolls of this turn; Infinity for any number. */
export const mostRolls = ({ turn }: State): number => turn.mostRolls || Infinity;

/** Whether a farkle on the next roll would pay the turn's points. */
export const isCovered = (state: State): boolean =>
  fireAt(state, 'spoil').some(({ effect }) => effect.kind === 'rescue');

/** The turn's points, or else those that it may begin with. */
export function pointsAtStake(state: State): number {
  const opening = actionAt(state.program, 'before rolling');
  const begun = opening && play(state, { type: opening.name });
  return Math.max(0, (begun?.ok ? begun.state : state).turn.points);
}

/** The mover's counters, as their turn began. */
export function countersBefore(state: State): Player['counters'] {
  const reset = state.program.counters.filter(({ each }) => each === 'go');
  return { ...mover(state).counters, ...Object.fromEntries(reset.map(({ name }) => [name, 0])) };
}

export interface Seat extends Pick<Player, 'total' | 'since' | 'played' | 'roundScore'> {
  readonly seat: number;
  readonly onBoard: boolean;
  /** Whether they began the last round. */
  readonly chased: boolean;
  /** Whether they have a turn coming in it. */
  readonly chasing: boolean;
}

export const seatsOf = (state: State): Seat[] =>
  state.players.map(({ total, since, played, roundScore }, seat) => {
    const badges = inLastRound(state) ? badgesOf(state, seat) : [];
    const onBoard = !!counted(state, MELDED.name, seat);
    const [chased, chasing] = [badges.includes('knocked'), badges.includes('chasing')];
    return { seat, total, since, played, roundScore, onBoard, chased, chasing };
  });

/** False for one who is out, or whom others play on without. */
export function contends({ players }: State, seat: number): boolean {
  const { out, beaten, inRound } = players[seat]!;
  return !out && !beaten && !inRound.sitsOut;
}

/** What the rules against banking need to know of a player. */
export interface Standing {
  readonly total: number;
  readonly onBoard: boolean;
  /** In the last round, the highest total of any rival. */
  readonly lead?: number;
}

export function standingOf(state: State): Standing {
  const rivals = state.players.filter((_, seat) => seat !== state.current);
  const lead = inLastRound(state) ? Math.max(...rivals.map(({ total }) => total)) : undefined;
  return { total: mover(state).total, onBoard: !!counted(state, MELDED.name), lead };
}

/** What this player's turn came to, if a move has ended it. Going out can end the game before that is told. */
export function turnResult(
  { state, events }: { readonly state: State; readonly events: readonly Event[] },
  name: string,
): number | undefined {
  for (const event of events)
    if (event.type === 'turn end' && event.player === name) return event.points;
  return state.winners && (goOf(state, seatOf(state, name)).banked ?? 0);
}

/** Each seat's share of the win. */
export const sharesOf = ({ players, winners = [] }: State): number[] =>
  players.map(({ name }) => (winners.includes(name) ? 1 / winners.length : 0));
