import {
  alike,
  count,
  distinct,
  sorted,
  sum,
  without,
  worth,
  type Dice,
  type Face,
} from './dice.ts';

/** Alternatives, joined by `or`. */
export type Pattern = readonly Alternative[];

export type Alternative = Shape & {
  /** `in 2 dice`. */
  readonly inDice?: number;
  /** `on the first roll`. */
  readonly firstRoll?: boolean;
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
}

export interface Match {
  /** Sorted. */
  readonly dice: Dice;
  /** Whether the pattern names all its faces. */
  readonly named: boolean;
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

function find(shape: Shape, dice: Dice, nothingScores: boolean): Dice[] {
  switch (shape.kind) {
    case 'groups':
      return findGroups(shape.groups, dice, shape.exactly);
    case 'run':
      return distinct(dice)
        .filter((face) => typeof face === 'number')
        .map((low) => Array.from({ length: shape.length }, (_, step) => low + step))
        .filter((run) => run.every((face) => dice.includes(face)));
    case 'total':
      return sum(dice) === shape.total ? [dice] : [];
    case 'no score':
      return nothingScores ? [dice] : [];
  }
}

/** Every way in which the pattern is found within the dice. */
export const matches = (pattern: Pattern, thrown: Throw, nothingScores = false): Match[] =>
  pattern.flatMap((alternative) =>
    applies(alternative, thrown)
      ? find(alternative, thrown.dice, nothingScores).map((dice) => ({
          dice: sorted(dice),
          named: namesFaces(alternative),
        }))
      : [],
  );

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
      const highest = [...thrown.dice].sort((a, b) => worth(b) - worth(a));
      if (shape.kind === 'run') return highest.slice(0, shape.length);
      if (shape.kind !== 'groups') return highest;
      return shape.groups.flatMap(({ size, face }) => alike(size, face ?? highest[0]!));
    });

/** The group, if the alternative is nothing but so many dice alike: `three of a kind`, `three 1s`. */
export const loneGroup = (shape: Alternative): Group | undefined =>
  shape.kind === 'groups' && shape.groups.length === 1 && !shape.inDice && !shape.firstRoll
    ? shape.groups[0]
    : undefined;
