// Play with no thought, to see how things may go on.
import { keepsScoringDice, mover, play, prompt, throwDice } from '../../engine/index.ts';
import type { Move, Random, State } from '../../engine/index.ts';

/** Undefined where the move is refused. */
export function after(state: State, move: Move): State | undefined {
  const result = play(state, move);
  return result.ok ? result.state : undefined;
}

/** Low tiles fit the most rolls, so they are saved for last. */
const bulk = (move: Move): number =>
  move.type === 'shut' ? move.tiles.reduce((all, tile) => all + 2 ** tile, 0) : 0;

export const bestShut = (moves: readonly Move[]): Move =>
  moves.reduce((best, move) => (bulk(move) > bulk(best) ? move : best));

/** One move on. It stops as soon as it may, unless that loses the game. */
export function hurry(state: State, random: Random): State | undefined {
  const banked = after(state, { type: 'bank' });
  if (banked && (banked.winners?.includes(mover(state).name) ?? true)) return banked;
  const { roll, moves: all } = prompt(state);
  const moves = all.filter(({ type }) => type !== 'end' && type !== 'choose');
  const [first] = moves;
  if (!first || (roll && state.turn.phase !== 'rolled'))
    return after(state, throwDice(state, random));
  if (first.type === 'shut') return after(state, bestShut(moves));
  if (first.type === 'say') return after(state, moves[moves.length >> 1]!);
  const richest = first.type === 'keep' && keepsScoringDice(state.program);
  return after(state, richest ? first : moves.at(-1)!);
}
