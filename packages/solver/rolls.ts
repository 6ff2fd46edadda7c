import { allRolls, count, distinct, type Dice, type Program } from '../engine/index.ts';

export interface Roll {
  /** Sorted. */
  readonly dice: Dice;
  /** How many of the `sides ** dice` equally likely throws show it. */
  readonly ways: number;
}

/** Every different roll of so many dice. Ask the engine's `rollCount` first. */
export function rollsOf({ sides }: Program, size: number): Roll[] {
  const repeats = new Map(distinct(sides).map((face) => [face, count(sides, face)]));
  return allRolls(sides, size).map((dice) => {
    let ways = 1;
    let run = 0;
    dice.forEach((face, at) => {
      run = face === dice[at - 1] ? run + 1 : 1;
      ways = (ways * (at + 1) * repeats.get(face)!) / run;
    });
    return { dice, ways };
  });
}

/** Numbers each set of dice, so that the number of two sets together is the sum of theirs. */
export function numbering({ sides, dice: most }: Program): (dice: Dice) => number {
  const places = new Map(distinct(sides).map((face, at) => [face, (most + 1) ** at]));
  return (dice) => dice.reduce<number>((number, face) => number + places.get(face)!, 0);
}

export const upTo = (length: number): number[] => Array.from({ length }, (_, at) => at);
