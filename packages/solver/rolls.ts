import {
  allRolls,
  distinct,
  sum,
  type Dice,
  type DieKind,
  type Face,
  type Program,
} from '../engine/index.ts';

export interface Roll {
  /** Sorted. */
  readonly dice: Dice;
  /** How many of the `throwsOf(die) ** dice` equally likely throws show it. */
  readonly ways: number;
}

export type Die = Pick<DieKind, 'sides' | 'weights'>;

/** In how many equally likely ways a die falls: a side of weight 3 counts as three. */
export const throwsOf = ({ sides, weights }: Die): number =>
  weights ? sum(weights) : sides.length;

export const throwsShowing = ({ sides, weights }: Die, face: Face): number =>
  sum(sides.map((side, at) => (side === face ? (weights?.[at] ?? 1) : 0)));

/** Whether the `ways` of every roll are small enough to be whole numbers. */
export const countsExactly = (rules: Program): boolean =>
  throwsOf(rules) ** rules.dice * rules.dice < 2 ** 53;

/** Every different roll of so many dice. Ask the engine's `rollCount` first. */
export function rollsOf(die: Die, size: number): Roll[] {
  const { sides } = die;
  const repeats = new Map(distinct(sides).map((face) => [face, throwsShowing(die, face)]));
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
