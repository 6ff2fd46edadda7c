import { rivalsWithTokens } from './effects.ts';
import { offeredKeeps } from './keeping.ts';
import { whyNot, whyNotRoll } from './legality.ts';
import type { Move, Prompt } from './move.ts';
import { stops } from './scoring.ts';
import { namesOf, type State } from './state.ts';
import { diceToRoll, rollsSpent } from './turn.ts';

function candidates(state: State): Move[] {
  switch (state.turn.phase) {
    case 'start':
      return [{ type: 'piggyback' }, { type: 'end' }];
    case 'knock':
      return [{ type: 'knock' }, { type: 'play on' }];
    case 'tie':
      return [{ type: 'split' }, { type: 'ride' }];
    case 'rival':
      return namesOf(state, rivalsWithTokens(state)).map((name) => ({ type: 'take from', name }));
    default:
      return [...stops(state.rules), { type: 'insure' }];
  }
}

export function prompt(state: State): Prompt {
  if (state.winners) return { over: true, roll: 0, moves: [] };
  const keeps = state.turn.phase === 'rolled' ? offeredKeeps(state, rollsSpent(state)) : [];
  return {
    over: false,
    roll: whyNotRoll(state) ? 0 : diceToRoll(state),
    moves: keeps
      // The keeps are remembered for every game of these rules, so the caller gets copies.
      .map((faces): Move => ({ type: 'keep', faces: faces.slice() }))
      .concat(candidates(state).filter((move) => !whyNot(state, move))),
  };
}
