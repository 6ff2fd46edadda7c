import type { Move } from '../../engine/index.ts';
import { actions, Picking, type Action, type Position } from '../../referee/index.ts';
import type { Advice, Adviser, ByDice, Chance, RankedMove } from '../../solver/index.ts';
import { rankOf } from './costs.ts';
import { hasChoice } from './review.ts';

/** What the coach has to say about one position. */
export interface Hint {
  readonly position: Position;
  readonly choice: boolean;
  readonly advice?: Advice;
  /** What is best after the best move, if that is a keep. */
  readonly then?: { readonly position: Position; readonly move: Action };
  readonly picked?: RankedMove;
  /** Of the next roll: after the dice picked out, or else after the best keep. */
  readonly risk?: { readonly dice: number; readonly chance: Chance };
}

/** The position after a keep, while it is still the same turn. */
function afterKeep(position: Position, move: Action | undefined): Position | undefined {
  if (typeof move !== 'object' || move.type !== 'keep') return undefined;
  const { kept, final, after } = new Picking(position).holding(move.faces);
  return kept?.ok && !final ? after : undefined;
}

export function hintFor(adviser: Adviser, risks: ByDice, position: Position, pick?: Move): Hint {
  const choice = hasChoice(position);
  const advice = choice ? adviser.advise(position) : undefined;
  const [first] = advice?.moves ?? [];
  const kept = afterKeep(position, choice ? first?.move : actions(position.view)[0]);
  const next = kept && adviser.advise(kept)?.moves[0]?.move;
  const { dice } = (afterKeep(position, pick) ?? kept ?? position).view.roll;
  const chance = risks[dice];
  return {
    position,
    choice,
    advice: first && advice,
    then: next && { position: kept, move: next },
    picked: advice && pick && rankOf(advice, pick),
    risk: chance && { dice, chance },
  };
}
