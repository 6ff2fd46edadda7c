import { sum, type Face } from './dice.ts';
import { diceToRoll } from './guards.ts';
import { drawOf, kindNamed } from './kinds.ts';
import type { MoveOf } from './move.ts';
import type { DieKind } from './program.ts';
import type { Random } from './random.ts';
import type { State } from './state.ts';

type Die = Pick<DieKind, 'sides' | 'weights'>;

function rollDie({ sides, weights }: Die, random: Random): Face {
  if (!weights) return sides[random(sides.length)]!;
  let left = random(sum(weights));
  return sides[weights.findIndex((weight) => (left -= weight) < 0)]!;
}

/** So many dice of one kind. A Program is such a kind, unless its dice differ. */
export function rollDice(die: Die, dice: number, random: Random): Face[] {
  const faces: Face[] = [];
  while (faces.length < dice) faces.push(rollDie(die, random));
  return faces;
}

/** The roll that is due, or one of fewer `dice` where the player may choose. */
export function throwDice(state: State, random: Random, dice = diceToRoll(state)): MoveOf<'roll'> {
  const { program } = state;
  if (!program.kinds || !dice) return { type: 'roll', faces: rollDice(program, dice, random) };
  const { sure, drawn, cup } = drawOf(state, dice);
  const [kinds, left] = [[...sure], [...cup]];
  for (let draw = 0; draw < drawn; draw++) kinds.push(...left.splice(random(left.length), 1));
  const faces = kinds.map((kind) => rollDie(kindNamed(program, kind), random));
  return { type: 'roll', faces, kinds };
}
