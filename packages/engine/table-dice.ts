import { without, type Dice, type Face } from './dice.ts';
import type { Part } from './event.ts';
import { holdsFreely } from './keeping.ts';
import type { State, Thrown } from './state.ts';

export interface Die {
  /** From 0. A die keeps it from roll to roll, until all are picked up. */
  readonly id: number;
  /** Null before the first roll, and after a turn that was written down. */
  readonly face: Face | null;
  readonly held: boolean;
  /** Kept for good from an earlier roll. */
  readonly aside: boolean;
  /** Whether the roll has dice that score, and no keep can use this one. */
  readonly idle: boolean;
  /** The scoring line that paid for it, with the dice that it took. */
  readonly paidBy: Part | null;
}

const newDie = (id: number, face: Face | null): Die => ({
  id,
  face,
  held: false,
  aside: false,
  idle: false,
  paidBy: null,
});

/** Holds the first dice that show these faces, among those that are not set aside. */
export function hold<Shown extends Pick<Die, 'face' | 'held' | 'aside'>>(
  dice: readonly Shown[],
  faces: Dice,
): Shown[] {
  let wanted = faces;
  return dice.map((die) => {
    if (die.aside) return die;
    const rest = without(wanted, [die.face!]);
    wanted = rest ?? wanted;
    return { ...die, held: !!rest };
  });
}

/** Those held before the roll, in the order in which they were kept, then those that it threw. */
function laidOut({ before, held, faces, kept, parts }: Thrown, aside: boolean): Die[] {
  const earlier = before ? laidOut(before, aside) : [];
  const take = (face: Face): Die =>
    earlier.splice(
      earlier.findIndex((die) => die.held && die.face === face),
      1,
    )[0]!;
  const dice = [
    ...held.map((face) => ({ ...take(face), aside })),
    ...faces.map((face, at) => newDie(earlier[at]?.id ?? at, face)),
  ];
  const unpaid = parts.flatMap((part) => part.dice.map((face) => ({ face, part })));
  return (kept ? hold(dice, kept) : dice).map((die) => {
    const at = die.held && !die.aside ? unpaid.findIndex(({ face }) => face === die.face) : -1;
    return at < 0 ? die : { ...die, paidBy: unpaid.splice(at, 1)[0]!.part };
  });
}

export function diceOnTable({ program, thrown, turn }: State): Die[] {
  if (!thrown) return Array.from({ length: turn.dice }, (_, id) => newDie(id, null));
  const keeps = turn.phase === 'rolled' ? turn.keeps : [];
  return laidOut(thrown, !holdsFreely(program)).map((die) => ({
    ...die,
    idle: !!keeps[0] && !die.held && !keeps.some(({ dice }) => dice.includes(die.face!)),
  }));
}
