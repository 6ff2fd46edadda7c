import { isTimely } from './actions.ts';
import { answers, buttonMoves, decisions } from './answers.ts';
import { buttonsOf } from './buttons.ts';
import { diceToRoll, rollsSpent } from './guards.ts';
import { offeredKeeps } from './keeping.ts';
import { due, fewestToRoll, whyNot, whyNotRoll } from './legality.ts';
import type { Move, Prompt } from './move.ts';
import type { State } from './state.ts';

/** Those that might be legal now, keeps aside. */
export function candidates(state: State): Move[] {
  const { program } = state;
  const moves = due(state) === 'decide' ? decisions(program) : answers(state);
  for (const action of program.actions)
    if (isTimely(state, action)) moves.push({ type: action.name });
  if (buttonsOf(program)[0]) moves.push(...buttonMoves(program));
  if (program.ending.whenCalled) moves.push({ type: 'end' });
  return moves;
}

/** The most dice that may be rolled now. */
export const diceDue = (state: State): number =>
  state.winners || whyNotRoll(state) ? 0 : diceToRoll(state);

export function prompt(state: State): Prompt {
  if (state.winners) return { over: true, roll: 0, moves: [] };
  const moves: Move[] = [];
  // The keeps are remembered for every game of these rules, so the caller gets copies.
  if (state.turn.phase === 'rolled')
    for (const { faces, kinds } of offeredKeeps(state, rollsSpent(state)))
      moves.push(kinds ? { type: 'keep', faces, kinds } : { type: 'keep', faces: faces.slice() });
  for (const move of candidates(state)) if (!whyNot(state, move)) moves.push(move);
  const roll = diceDue(state);
  const fewest = roll && fewestToRoll(state);
  return fewest ? { over: false, roll, fewest, moves } : { over: false, roll, moves };
}
