// What the dice are like, where they are not the usual ones.
import { distinct, sum, type Dice } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { percent } from '../figures.ts';
import { cardWords } from '../generated/en.ts';
import type { Sides } from './tree.ts';

const words = cardWords.sides;

/** On a loaded die, each face is shown once, with its chance. */
function shown(sides: Dice, weights?: readonly number[]): Omit<Sides, 'label'> {
  if (!weights) return { faces: sides };
  const faces = distinct(sides);
  const chances = faces.map((face) =>
    percent(sum(weights.filter((_, side) => sides[side] === face)) / sum(weights)),
  );
  return { faces, chances };
}

export function sidesOf({ kinds, cup, sides, weights }: Rules): Sides[] {
  if (kinds)
    return kinds.map((kind) => ({
      label: words.kind({ name: kind.name, count: kind.count, cup, loaded: !!kind.weights }),
      kind: kind.name,
      ...shown(kind.sides, kind.weights),
    }));
  return weights || sides.join() !== '1,2,3,4,5,6'
    ? [{ label: words.all({ loaded: !!weights }), ...shown(sides, weights) }]
    : [];
}
