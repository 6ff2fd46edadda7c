// Play with no thought, to see how things may go on.
import { keepsScoringDice, mover, play, prompt, throwDice } from '../../engine/index.ts';
import type { Move, Random, State } from '../../engine/index.ts';

/** Undefined where the move is refused. */
export function after(state: State, move: Move): State | undefined {
  const result = play(state, move);
  return result.ok ? result.state : undefined;
}

/** The first, among equals. A lone option is not weighed. */
export function best<Option>(options: readonly Option[], worths: () => number[]): Option {
  if (options.length < 2) return options[0]!;
  const all = worths();
  // Sums of the same numbers in another order may differ in their last digits.
  const top = Math.max(...all) - 1e-12;
  return options.find((_, at) => all[at]! >= top) ?? options[0]!;
}

/** Low tiles fit the most rolls, so they are saved for last. */
const bulk = (move: Move): number =>
  move.type === 'shut' ? move.tiles.reduce((all, tile) => all + 2 ** tile, 0) : 0;

export const bestShut = (moves: readonly Move[]): Move => best(moves, () => moves.map(bulk));

/** One move on. It stops as soon as it may, unless that loses a game in which points pile up. */
export function hurry(state: State, random: Random): State | undefined {
  const banked = after(state, { type: 'bank' });
  const loses = banked?.winners && !banked.winners.includes(mover(state).name);
  if (banked && !(loses && state.program.scoring.kind === 'lines')) return banked;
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
