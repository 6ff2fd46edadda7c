import type { Dice, Face } from './dice.ts';
import type { Part } from './event.ts';
import { holdsFreely } from './keeping.ts';
import { allKinds } from './kinds.ts';
import type { State, Thrown } from './state.ts';

export interface Die {
  /** From 0. A die keeps it from roll to roll, until all are picked up. */
  readonly id: number;
  /** Null before the first roll, and after a turn that was written down. */
  readonly face: Face | null;
  /** Where dice differ; absent for one that is still in the cup. */
  readonly kind?: string;
  readonly held: boolean;
  /** Kept for good from an earlier roll. */
  readonly aside: boolean;
  /** Whether the roll has dice that score, and no keep can use this one. */
  readonly idle: boolean;
  /** The scoring line that paid for it, with the dice that it took. */
  readonly paidBy: Part | null;
  /** The face that a wild die counted as, if not itself. */
  readonly standsFor?: Face;
}

const newDie = (id: number, face: Face | null, kind?: string): Die => ({
  id,
  face,
  ...(kind && { kind }),
  held: false,
  aside: false,
  idle: false,
  paidBy: null,
});

/** Holds the first dice that show these faces, and are of any `kinds` given, among those that are not set aside. */
export function hold<Shown extends Pick<Die, 'face' | 'kind' | 'held' | 'aside'>>(
  dice: readonly Shown[],
  faces: Dice,
  kinds?: readonly string[],
): Shown[] {
  const wanted = faces.map((face, at) => ({ face, kind: kinds?.[at] }));
  return dice.map((die) => {
    if (die.aside) return die;
    const at = wanted.findIndex(
      ({ face, kind = die.kind }) => face === die.face && kind === die.kind,
    );
    if (at >= 0) wanted.splice(at, 1);
    return { ...die, held: at >= 0 };
  });
}

/** Those held before the roll, in the order in which they were kept, then those that it threw. */
function laidOut({ before, held, faces, kinds, kept, parts }: Thrown, aside: boolean): Die[] {
  const earlier = before ? laidOut(before, aside) : [];
  let unused = Math.max(-1, ...earlier.map(({ id }) => id)) + 1;
  const take = (test: (die: Die) => boolean): Die | undefined => {
    const at = earlier.findIndex(test);
    return at < 0 ? undefined : earlier.splice(at, 1)[0];
  };
  const dice = [
    ...held.faces.map((face, at) => ({
      ...take((die) => die.held && die.face === face && die.kind === held.kinds?.[at])!,
      aside,
    })),
    ...faces.map((face, at) =>
      newDie(take(({ kind }) => kind === kinds?.[at])?.id ?? unused++, face, kinds?.[at]),
    ),
  ];
  const unpaid = parts.flatMap((part) => part.dice.map((face) => ({ face, part })));
  return (kept ? hold(dice, kept.faces, kept.kinds) : dice).map((die) => {
    const at = die.held && !die.aside ? unpaid.findIndex(({ face }) => face === die.face) : -1;
    return at < 0 ? die : { ...die, paidBy: unpaid.splice(at, 1)[0]!.part };
  });
}

/** Gives each wild die the face that its scoring line, or else the `hand`, read it as. */
function withWildsRead(dice: readonly Die[], wild: Face, hand: Dice = []): Die[] {
  const unread = new Map<Part | null, Face[]>([[null, [...hand]]]);
  return dice.map((die) => {
    const { face, paidBy } = die;
    if (face !== wild) return die;
    if (!unread.has(paidBy)) unread.set(paidBy, [...(paidBy!.wildAs ?? [])]);
    const standsFor = unread.get(paidBy)!.shift();
    return standsFor === undefined ? die : { ...die, standsFor };
  });
}

export function diceOnTable({ program, thrown, turn }: State): Die[] {
  const kinds = program.cup ? [] : allKinds(program);
  // A question may come before the dice are handed out.
  const length = turn.dice || program.dice;
  if (!thrown) return Array.from({ length }, (_, id) => newDie(id, null, kinds[id]));
  const keeps = turn.phase === 'rolled' ? turn.keeps : [];
  const dice = laidOut(thrown, !holdsFreely(program)).map((die) => ({
    ...die,
    // Every shared roll is of all the dice.
    held: die.held && !program.together,
    idle: !!keeps[0] && !die.held && !keeps.some(({ dice }) => dice.includes(die.face!)),
  }));
  return program.wild === undefined ? dice : withWildsRead(dice, program.wild, thrown.wildAs);
}
