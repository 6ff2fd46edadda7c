import { keepsScoringDice } from '../../engine/index.ts';
import { justRolled, Picking, type Position, type Referee } from '../../referee/index.ts';
import { BOTS } from '../base/index.ts';

const known = new WeakMap<Position, Picking>();

function pick(position: Position): Picking {
  const lying = new Picking(position);
  const { view } = position;
  if (!view.keep?.choices[0] || !justRolled(view)) return lying;
  const move = BOTS.module.quickMove(position);
  if (move === 'roll') return lying.holding([]);
  return typeof move === 'object' && move.type === 'keep'
    ? lying.holding(move.faces, move.kinds)
    : lying;
}

/** Where only the final hand pays: the dice that a bot would keep, or none until the bots have come. */
export function bestKeep(position: Position): Picking {
  if (!BOTS.here) return new Picking(position);
  if (!known.has(position)) known.set(position, pick(position));
  return known.get(position)!;
}

/** Whether `bestKeep` will be asked in this game. */
export const wantsBestKeep = ({ rules, position }: Referee): boolean =>
  !!position.view.keep && !keepsScoringDice(rules);
