// Every roll that a game's dice can make, with how likely it is: weights, kinds and a full cup included.
import { alike, count, distinct, justBegun, rollCount, sorted } from '../../engine/index.ts';
import { throwDice, type Dice, type DieKind } from '../../engine/index.ts';
import type { Program, Random } from '../../engine/index.ts';
import type { Chance } from '../results.ts';
import { rollsOf, throwsOf, throwsShowing, upTo, type Die } from '../rolls.ts';
import type { Work } from '../work.ts';

/** Beside the `count` in a cup, some dice of the kind may be `sure` to be rolled. */
type Kind = DieKind & { readonly sure?: number };

export type DiceSet = Die & Pick<Program, 'cup'> & { readonly kinds?: readonly Kind[] };

export interface Outcome {
  readonly faces: Dice;
  /** Where dice differ, one of the ways in which their kinds can show these faces. */
  readonly kinds: readonly string[];
  /** Of as many as all the outcomes have together. */
  readonly ways: bigint;
}

/** Outcomes of several kinds that are joined, at most, for each one that is kept. */
const JOINS_PER_OUTCOME = 20;
const JOINS_PER_SLICE = 1000;

export function commonFactor(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a;
}

export function chanceOf(ways: bigint, of: bigint): Chance {
  const excess = BigInt(Math.max(0, of.toString(2).length - 1000));
  return { ways, of, value: Number(ways >> excess) / Number(of >> excess) };
}

/** Whether every throw of the sides is as likely as another, so that rolls can be drawn and counted. */
export const areEven = ({ weights, kinds }: DiceSet): boolean => !weights && !kinds;

/** In how many ways so many of the dice of one kind can be drawn. */
const draws = (among: number, drawn: number): bigint =>
  upTo(drawn).reduce((all, at) => (all * BigInt(among - at)) / BigInt(at + 1), 1n);

function outcomesOfKind(die: Die, name: string, dice: number, scale: bigint): Outcome[] {
  const faces = distinct(die.sides);
  const weights = faces.map((face) => BigInt(throwsShowing(die, face)));
  const kinds = alike(dice, name) as string[];
  return rollsOf({ sides: faces }, dice).map(({ dice: shown, ways }) => ({
    faces: shown,
    kinds,
    ways: faces.reduce(
      (all, face, at) => all * weights[at]! ** BigInt(count(shown, face)),
      BigInt(ways) * scale,
    ),
  }));
}

function* outcomesOfKinds(
  kinds: readonly Kind[],
  cup: boolean,
  dice: number,
  most: number,
): Work<Outcome[] | undefined> {
  // Any die drawn from a cup must fall in equally many ways, whatever its kind.
  const common = kinds
    .map((kind) => BigInt(throwsOf(kind)))
    .reduce((all, throws) => (all * throws) / commonFactor(all, throws));
  let sofar: Outcome[] = [{ faces: [], kinds: [], ways: 1n }];
  let joins = 0;
  for (const kind of kinds) {
    const joined = new Map<string, Outcome>();
    for (const drawn of cup ? upTo(Math.min(dice, kind.count) + 1) : [kind.count]) {
      const size = drawn + (kind.sure ?? 0);
      if (size > dice) break;
      if (rollCount(kind.sides, size) > most) return undefined;
      const scale = (common / BigInt(throwsOf(kind))) ** BigInt(size) * draws(kind.count, drawn);
      const own = outcomesOfKind(kind, kind.name, size, scale);
      for (const before of sofar.filter(({ faces }) => faces.length + size <= dice))
        for (const added of own) {
          if (++joins > JOINS_PER_OUTCOME * most) return undefined;
          if (joins % JOINS_PER_SLICE === 0) yield 0;
          const faces = before.faces.concat(added.faces);
          const key = sorted(faces).join(' ');
          const ways = before.ways * added.ways + (joined.get(key)?.ways ?? 0n);
          joined.set(key, { faces, kinds: before.kinds.concat(added.kinds), ways });
        }
    }
    sofar = [...joined.values()];
  }
  const whole = sofar.filter(({ faces }) => faces.length === dice);
  return whole.length > most ? undefined : whole;
}

/** Every different roll of so many dice, which must be all of a set of kinds. Undefined past the `most`. */
export function* outcomesOf(set: DiceSet, dice: number, most: number): Work<Outcome[] | undefined> {
  if (set.kinds) return yield* outcomesOfKinds(set.kinds, !!set.cup, dice, most);
  return rollCount(set.sides, dice) > most ? undefined : outcomesOfKind(set, '', dice, 1n);
}

export const allWays = (outcomes: readonly Outcome[]): bigint =>
  outcomes.reduce((all, { ways }) => all + ways, 0n);

/** Throws so many of the game's own dice, as at its first roll. */
export function thrower(rules: Program): (dice: number, random: Random) => Dice {
  const state = justBegun(rules);
  return (dice, random) => throwDice(state, random, dice).faces;
}
