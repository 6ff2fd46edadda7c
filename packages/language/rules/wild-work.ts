// A wild die is tried as every face, so many of them, with many faces, can keep a player waiting.
import { distinct, linesOf, patternSize, rollCount, sum, type Option } from '../../engine/index.ts';
import type { Rules } from './rules.ts';

/** Under a second's worth. Farkle with a wild face takes about 500 for its worst roll. */
export const MOST_WILD_WORK = 100_000;

export function optionsOf({ scoring }: Rules): readonly Option[] {
  const named = scoring.kind === 'sheet' ? scoring.boxes : scoring.kind === 'hand' && scoring.hands;
  return named ? named.flatMap(({ options }) => options) : linesOf(scoring);
}

/** How many readings are tried for dice of which so many are wild; by default, as many as can be. */
export function wildWork(rules: Rules, wilds?: number): number {
  const { wild, kinds, sides, dice } = rules;
  if (wild === undefined) return 0;
  const most =
    wilds ?? (kinds ? sum(kinds.map((kind) => +kind.sides.includes(wild) * kind.count)) : dice);
  const faces = distinct(sides);
  return sum(
    optionsOf(rules)
      .flatMap(({ pattern = [] }) => pattern)
      .map((shape) => rollCount(faces, Math.min(most, dice, patternSize(shape, dice) - 1)) - 1),
  );
}
