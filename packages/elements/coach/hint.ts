import { play, prompt, type Move, type State } from '../../engine/index.ts';
import type { Advice, Adviser, Chance, Odds, RankedMove } from '../../solver/index.ts';
import { rankOf } from './costs.ts';
import { hasChoice } from './review.ts';

/** What the coach has to say about one position. */
export interface Hint {
  readonly state: State;
  readonly choice: boolean;
  readonly advice?: Advice;
  /** What is best after the best move, if that is a keep. */
  readonly then?: { readonly state: State; readonly move: Move | 'roll' };
  readonly picked?: RankedMove;
  /** Of the next roll: after the dice picked out, or else after the best keep. */
  readonly risk?: { readonly dice: number; readonly chance: Chance };
}

/** The state after a keep, while it is still the same turn. */
function afterKeep(state: State, move: Move | 'roll' | undefined): State | undefined {
  const result = move && move !== 'roll' && move.type === 'keep' ? play(state, move) : undefined;
  return result?.ok && result.state.turn.phase === 'kept' ? result.state : undefined;
}

export function hintFor(adviser: Adviser, odds: Odds | undefined, state: State, pick?: Move): Hint {
  const choice = hasChoice(state);
  const advice = choice ? adviser.advise(state) : undefined;
  const [first] = advice?.moves ?? [];
  const only = choice ? undefined : prompt(state).moves[0];
  const kept = afterKeep(state, first?.move ?? only);
  const next = kept && adviser.advise(kept)?.moves[0]?.move;
  const dice = prompt(afterKeep(state, pick) ?? kept ?? state).roll;
  const chance = odds?.farkle[dice];
  return {
    state,
    choice,
    advice: first && advice,
    then: next && { state: kept, move: next },
    picked: advice && pick && rankOf(advice, pick),
    risk: chance && { dice, chance },
  };
}
