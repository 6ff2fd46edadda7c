import { isTimely } from './actions.ts';
import { rivalsWithTokens } from './effects.ts';
import { rollsSpent } from './guards.ts';
import { offeredKeeps } from './keeping.ts';
import { due, whyNot, whyNotRoll } from './legality.ts';
import type { Move, Prompt } from './move.ts';
import { namesOf, type State } from './state.ts';
import { stops } from './stopping.ts';
import { diceToRoll } from './turn.ts';

export const picks = (state: State): Move[] =>
  due(state) === 'rival'
    ? namesOf(state, rivalsWithTokens(state)).map((name) => ({ type: 'take from', name }))
    : [];

/** Those that might be legal now, keeps aside. */
function candidates(state: State): Move[] {
  const { program } = state;
  const moves: Move[] = due(state) === 'decide' ? stops(program) : picks(state);
  for (const action of program.actions)
    if (isTimely(state, action)) moves.push({ type: action.name });
  if (program.ending.whenCalled) moves.push({ type: 'end' });
  return moves;
}

export function prompt(state: State): Prompt {
  if (state.winners) return { over: true, roll: 0, moves: [] };
  const keeps = state.turn.phase === 'rolled' ? offeredKeeps(state, rollsSpent(state)) : [];
  // The keeps are remembered for every game of these rules, so the caller gets copies.
  const moves = keeps.map((faces): Move => ({ type: 'keep', faces: faces.slice() }));
  for (const move of candidates(state)) if (!whyNot(state, move)) moves.push(move);
  return { over: false, roll: whyNotRoll(state) ? 0 : diceToRoll(state), moves };
}
