import { sameDice, type Move } from '../../engine/index.ts';
import type { Advice, RankedMove } from '../../solver/index.ts';

export const isChance = (unit: Advice['unit']): boolean => unit === 'win' || unit === 'round';

/** How much worse than the best a move is; 0 where the difference is too small to show. */
export function costOf({ moves, unit }: Advice, { value }: RankedMove): number {
  const cost = Math.abs(moves[0]!.value - value);
  return cost < (isChance(unit) ? 0.00001 : 0.005) ? 0 : cost;
}

function isMove(ranked: Move | 'roll', made: Move): boolean {
  // Holding no dice is the same as rolling them all.
  if (ranked === 'roll')
    return made.type === 'roll' || (made.type === 'keep' && !made.faces.length);
  if (ranked.type !== made.type) return false;
  if ('faces' in ranked && 'faces' in made) return sameDice(ranked.faces, made.faces);
  if ('box' in ranked && 'box' in made) return ranked.box === made.box;
  return !('name' in ranked && 'name' in made) || ranked.name === made.name;
}

export const rankOf = ({ moves }: Advice, made: Move): RankedMove | undefined =>
  moves.find(({ move }) => isMove(move, made));
