import { alike, allRolls, choices, count, distinct, sorted, sum } from './dice.ts';
import { valued, valueOfFace, without, type Dice, type Face, type FaceValues } from './dice.ts';

/** Alternatives, joined by `or`. */
export type Pattern = readonly Alternative[];

export type Alternative = Shape & {
  /** `in 2 dice`. */
  readonly inDice?: number;
  /** `on the first roll`. */
  readonly firstRoll?: boolean;
  /** `using kept dice`. */
  readonly usingKept?: boolean;
  /** These two are the compiler's: what word faces count for, and what a wild face may stand for. */
  readonly values?: FaceValues;
  readonly wild?: { readonly face: Face; readonly others: Dice };
};

export type Shape =
  /** Each of a different face. `any die` is one group of 1; `1 1 2` is two groups that name theirs. */
  | { readonly kind: 'groups'; readonly groups: readonly Group[]; readonly exactly?: boolean }
  | { readonly kind: 'run'; readonly length: number }
  | { readonly kind: 'total'; readonly total: number }
  | { readonly kind: 'no score' };

export interface Group {
  readonly size: number;
  readonly face?: Face;
}

/** The dice to look in, a roll or a whole hand, and how they came about. */
export interface Throw {
  readonly dice: Dice;
  /** How many dice the last roll had. */
  readonly rolled: number;
  /** Whether that was the turn's first roll. */
  readonly first: boolean;
  /** The dice kept before this roll, since all were last picked up. */
  readonly kept?: Dice;
}

export interface Match {
  /** Sorted. */
  readonly dice: Dice;
  /** The same, with wild ones as what they stand for. */
  readonly read: Dice;
  /** Whether the pattern names all its faces. */
  readonly named: boolean;
  /** What wild dice stand for, where any stands for another face. */
  readonly wildAs?: Dice;
  /** The whole pattern, where kept dice complete it. */
  readonly whole?: Dice;
}

const applies = (alternative: Alternative, { rolled, first }: Throw): boolean =>
  (alternative.inDice ?? rolled) === rolled && (first || !alternative.firstRoll);

const namesFaces = (shape: Shape): boolean =>
  shape.kind === 'groups' && shape.groups.every((group) => group.face !== undefined);

function findGroups(groups: readonly Group[], dice: Dice, exactly?: boolean): Dice[] {
  const faces = distinct(dice);
  const place = (picked: readonly number[]): Dice[] => {
    const group = groups[picked.length];
    if (!group) return [picked.flatMap((at, n) => alike(groups[n]!.size, faces[at]!))];
    // Groups that could swap faces take them in order, or ten single dice would match 10! ways.
    const twin = picked.findLast(
      (_, n) => groups[n]!.size === group.size && groups[n]!.face === group.face,
    );
    return faces.flatMap((face, at) => {
      const spare = count(dice, face) - group.size;
      const fits = (group.face ?? face) === face && (exactly ? !spare : spare >= 0);
      return fits && at > (twin ?? -1) && !picked.includes(at) ? place([...picked, at]) : [];
    });
  };
  return place([]);
}

function findRuns(length: number, dice: Dice, values?: FaceValues): Dice[] {
  const faces = distinct(dice).filter(
    (face) => typeof face === 'number' || Object.hasOwn(values ?? {}, face),
  );
  const onFrom = (run: Dice): Dice[] =>
    run.length === length
      ? [run]
      : faces
          .filter((face) => valueOfFace(face, values) === valueOfFace(run.at(-1)!, values) + 1)
          .flatMap((face) => onFrom([...run, face]));
  return !length || length > faces.length ? [] : faces.flatMap((face) => onFrom([face]));
}

function find(shape: Alternative, dice: Dice, nothingScores: boolean): Dice[] {
  switch (shape.kind) {
    case 'groups':
      return findGroups(shape.groups, dice, shape.exactly);
    case 'run':
      return findRuns(shape.length, dice, shape.values);
    case 'total':
      return sum(valued(dice, shape.values)) === shape.total ? [dice] : [];
    case 'no score':
      return nothingScores ? [dice] : [];
  }
}

/** How many dice it takes, of so many. */
export function patternSize(shape: Shape, dice: number): number {
  if (shape.kind === 'groups') return sum(shape.groups.map(({ size }) => size));
  return shape.kind === 'run' ? shape.length : dice;
}

/** The ways in which wild dice, beside one that is not wild, stand for other faces. */
function wildMatches(shape: Alternative, dice: Dice, named: boolean): Match[] {
  const { face: wild, others } = shape.wild!;
  const found: Match[] = [];
  const most = Math.min(count(dice, wild), patternSize(shape, dice.length) - 1);
  for (let used = 1; used <= most; used++) {
    const wilds = alike(used, wild);
    for (const wildAs of allRolls(others, used))
      for (const read of find(shape, without(dice, wilds)!.concat(wildAs), false)) {
        const real = without(read, wildAs);
        if (real?.some((face) => face !== wild))
          found.push({ dice: sorted(real.concat(wilds)), read: sorted(read), named, wildAs });
      }
  }
  return found;
}

/** The ways in which some of the dice make the pattern together with some that were kept. */
const keptMatches = (shape: Alternative, { dice, kept = [] }: Throw): Match[] =>
  find(shape, dice.concat(kept), false).flatMap((whole) =>
    choices(whole)
      .slice(1, -1)
      .filter((fresh) => without(dice, fresh) && without(kept, without(whole, fresh)!))
      .map((fresh) => ({ dice: fresh, read: fresh, named: false, whole })),
  );

/** Every way in which the pattern is found within the dice. */
export const matches = (pattern: Pattern, thrown: Throw, nothingScores = false): Match[] =>
  pattern.flatMap((shape) => {
    if (!applies(shape, thrown)) return [];
    if (shape.usingKept) return keptMatches(shape, thrown);
    const named = namesFaces(shape);
    const plain = find(shape, thrown.dice, nothingScores).map((found): Match => {
      const dice = sorted(found);
      return { dice, read: dice, named };
    });
    return shape.wild ? plain.concat(wildMatches(shape, thrown.dice, named)) : plain;
  });

/** Whether all the dice would make the pattern, if only two of its groups could be of one face. */
export const sharesAFace = (pattern: Pattern, thrown: Throw): boolean =>
  pattern.some((shape) => {
    if (shape.kind !== 'groups' || !applies(shape, thrown)) return false;
    const left = shape.groups.reduce<Dice | undefined>(
      (dice, { size, face }) =>
        dice?.map((die) => without(dice, alike(size, face ?? die))).find(Boolean),
      thrown.dice,
    );
    return left?.length === 0 && distinct(thrown.dice).length < shape.groups.length;
  });

/** For a joker: the dice that stand for the pattern, as if it were in the hand. */
export const standIns = (pattern: Pattern, thrown: Throw): Dice[] =>
  pattern
    .filter((alternative) => applies(alternative, thrown))
    .map((shape) => {
      const highest = [...thrown.dice].sort(
        (a, b) => valueOfFace(b, shape.values) - valueOfFace(a, shape.values),
      );
      if (shape.kind === 'run') return highest.slice(0, shape.length);
      if (shape.kind !== 'groups') return highest;
      return shape.groups.flatMap(({ size, face }) => alike(size, face ?? highest[0]!));
    });

/** The group, if the alternative is nothing but so many dice alike: `three of a kind`, `three 1s`. */
export const loneGroup = (shape: Alternative): Group | undefined =>
  shape.kind === 'groups' &&
  shape.groups.length === 1 &&
  !shape.inDice &&
  !shape.firstRoll &&
  !shape.usingKept
    ? shape.groups[0]
    : undefined;
