import { alike, distinct, matches, sorted, sum, valueOfFace } from '../../engine/index.ts';
import type { Alternative, Dice, Face, Pattern } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';

const found = (pattern: Pattern, dice: Dice): Dice | undefined =>
  matches(pattern, { dice, rolled: dice.length, first: true })[0]?.dice;

/** Dice to stand for a pattern on the card; none if there are none to be found simply. */
export function picture(shape: Alternative, rules: Rules): Dice {
  const { values, wild } = rules;
  const worth = (face: Face): number => valueOfFace(face, values);
  const total = (dice: Dice): number => sum(dice.map(worth));
  const faces = sorted(distinct(rules.sides)).filter((face) => face !== wild);
  const patterns = rules.statements.flatMap(({ kind, left }) => (kind === 'line' ? [left] : []));
  const scores = (dice: Dice): boolean => patterns.some((pattern) => found(pattern, dice));
  // Faces that score by themselves, and the 1 with its many exceptions, make misleading pictures.
  const special = (face: Face): number => +(face === 1) + +scores([face]);
  const plain = [...faces].sort((a, b) => special(a) - special(b));
  const size = shape.inDice ?? rules.dice;
  const dice: Face[] = [];

  switch (shape.kind) {
    case 'groups': {
      const free = plain.filter((face) => !shape.groups.some((group) => group.face === face));
      return sorted(
        shape.groups.flatMap((group) => alike(group.size, group.face ?? free.shift() ?? wild!)),
      );
    }
    case 'run':
      return found([{ kind: 'run', length: shape.length, values }], sorted(rules.sides)) ?? [];
    case 'total':
      for (let left = size; left; left--) {
        const miss = (face: Face): number =>
          Math.abs(worth(face) - (shape.total - total(dice)) / left);
        dice.push([...faces].sort((a, b) => miss(a) - miss(b))[0]!);
      }
      return total(dice) === shape.total ? sorted(dice) : [];
    case 'no score':
      for (const face of [...plain, ...plain]) {
        if (dice.length < size && !scores([...dice, face])) dice.push(face);
      }
      return dice.length === size ? sorted(dice) : [];
  }
}

export const pictures = (pattern: Pattern, rules: Rules): Dice[] =>
  pattern.map((shape) => picture(shape, rules)).filter((dice) => dice.length);
