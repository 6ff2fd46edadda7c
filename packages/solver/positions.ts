// Advice for a screen, which knows a moment of a game only as a Position.
import type { Move, State } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { Position } from '../referee/index.ts';
import { fullAdviser } from './advice/adviser.ts';
import { modelOf } from './model/index.ts';
import { quickMove as quickMoveAt } from './quick/index.ts';
import type { Adviser as AdviserOf } from './results.ts';

export type Adviser = AdviserOf<Position | State>;

const stateOf = (at: Position | State): State =>
  at instanceof Position ? Position.stateOf(at) : at;

export const quickMove = (position: Position | State): Move | 'roll' =>
  quickMoveAt(stateOf(position));

/** Advice for a game of these rules, and the best bot. Until `improve` has run, it plays as the quick bot. */
export function adviser(rules: Rules, players: number): Adviser {
  const { advise, move, improve } = fullAdviser(modelOf(rules), players);
  return {
    advise: (position) => advise(stateOf(position)),
    move: (position) => move(stateOf(position)),
    improve,
  };
}
