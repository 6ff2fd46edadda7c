import { mover, play, start, type Program, type State } from '../engine/index.ts';
import type { Standing } from './bridge/state.ts';

/** The least number of players from two up that the rules allow, or else the most. */
export const usualPlayers = ({ players: { min, max = 2 } }: Program): number =>
  Math.max(min, Math.min(2, max));

export const seatNames = (players: number): string[] =>
  Array.from({ length: players }, (_, seat) => `Seat ${seat + 1}`);

/** A new game for so many, whatever number the rules are for. */
export const openingFor = (program: Program, players: number): State =>
  start({ ...program, players: { min: 1 } }, seatNames(players));

/** A new game in which the first player has a head start. */
export function withHeadStart(opening: State, { total, onBoard }: Standing): State {
  const { name } = mover(opening);
  const result = play(opening, { type: 'adjust', name, points: total, melded: onBoard });
  return result.ok ? result.state : opening;
}
