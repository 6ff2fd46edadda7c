import { sorted, sum, valued, without, type Dice, type FaceValues } from './dice.ts';
import { evaluate, type Scope } from './evaluate.ts';
import type { Part } from './event.ts';
import { matches, type Throw } from './pattern.ts';
import type { ScoringLine } from './scoring.ts';

/** Dice that may be kept from one roll, split in the way that pays most. */
export interface Keep {
  /** Sorted. */
  readonly dice: Dice;
  /** Where dice differ, the kind of each. */
  readonly kinds?: readonly string[];
  readonly points: number;
  /** The one that pays most first. */
  readonly parts: readonly Part[];
}

/** Where the same dice pay the same, a wild die is itself, or else the highest face. */
function isBetterRead(a: readonly Part[], b: readonly Part[], values?: FaceValues): boolean {
  const [own, other] = [a, b].map((parts) => parts.flatMap(({ wildAs }) => wildAs ?? []));
  const higher = sum(valued(own!, values)) - sum(valued(other!, values));
  return (other!.length - own!.length || higher) > 0;
}

/**
 * Each set of dice that one line takes from the roll, with the line that counts for it. `game` is
 * needed only by lines that read it.
 */
export function partsOf(
  lines: readonly ScoringLine[],
  roll: Throw,
  game?: Scope,
  nothingScores = false,
): Part[] {
  // A line that names its faces counts before one that does not, but only for one reading of the dice.
  const readings = new Map<string, [part: Part, named: boolean]>();
  for (const { name, pattern, amount, if: condition, line } of lines) {
    for (const { dice, read, named, wildAs, whole } of matches(pattern, roll, nothingScores)) {
      const scope = { ...game, all: roll.dice, hand: roll, matched: read, whole, lines };
      if (condition && !evaluate(condition, scope)) continue;
      const points = evaluate(amount, scope);
      const key = `${dice}|${whole ? 'kept' : read}`;
      const rival = readings.get(key);
      if (!rival || (named === rival[1] ? points > rival[0].points : named))
        readings.set(key, [{ name, dice, points, line, ...(wildAs && { wildAs }) }, named]);
    }
  }
  if (!readings.size && !nothingScores) return partsOf(lines, roll, game, true);
  const values = lines[0]?.pattern[0]!.values;
  const best = new Map<string, Part>();
  for (const [part] of readings.values()) {
    const rival = best.get(part.dice.join());
    const gain = rival ? part.points - rival.points : 1;
    if (gain > 0 || (!gain && isBetterRead([part], [rival!], values)))
      best.set(part.dice.join(), part);
  }
  return [...best.values()];
}

const byPoints = (a: Part | Keep, b: Part | Keep): number =>
  b.points - a.points || a.dice.length - b.dice.length;

/** Every keep in which all the dice score, best first. */
export function scoringKeeps(lines: readonly ScoringLine[], roll: Throw, game?: Scope): Keep[] {
  const parts = partsOf(lines, roll, game);
  const wild = parts.some(({ wildAs }) => wildAs);
  const values = lines[0]?.pattern[0]!.values;
  const order = sorted(roll.dice);
  const top = ({ dice }: Part | Keep): number => order.indexOf(dice.at(-1)!);
  // Keeps are grown by size, so each is at its best before anything is added to it. Any split can be
  // put together with its highest die last, so no other order is tried.
  const bySize = [new Map<string, Keep>([['', { dice: [], points: 0, parts: [] }]])];
  const keeps: Keep[] = [];
  for (let size = 0; size < bySize.length; size++) {
    for (const keep of bySize[size]?.values() ?? []) {
      if (size) keeps.push(keep);
      const left = without(roll.dice, keep.dice)!;
      const highest = top(keep);
      for (const part of parts) {
        if (top(part) < highest || !without(left, part.dice)) continue;
        const dice = sorted(keep.dice.concat(part.dice));
        const points = keep.points + part.points;
        const sameSize = (bySize[dice.length] ??= new Map());
        const rival: Keep | undefined = sameSize.get(dice.join());
        const ties = wild && points === rival?.points;
        if (
          !rival ||
          points > rival.points ||
          (ties && isBetterRead([...keep.parts, part], rival.parts, values))
        )
          sameSize.set(dice.join(), { dice, points, parts: [...keep.parts, part].sort(byPoints) });
      }
    }
  }
  return keeps.sort(byPoints);
}
