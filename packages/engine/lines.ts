import { evaluate } from './evaluate.ts';
import { sorted, without, type Dice } from './dice.ts';
import type { Part } from './event.ts';
import { matches, type Throw } from './pattern.ts';
import type { ScoringLine } from './scoring.ts';

/** Dice that may be kept from one roll, split in the way that pays most. */
export interface Keep {
  /** Sorted. */
  readonly dice: Dice;
  readonly points: number;
  /** The one that pays most first. */
  readonly parts: readonly Part[];
}

/** Each set of dice that one line takes from the roll, with the line that counts for it. */
export function partsOf(lines: readonly ScoringLine[], roll: Throw, nothingScores = false): Part[] {
  const best = new Map<string, [part: Part, named: boolean]>();
  for (const { name, pattern, amount, line } of lines) {
    for (const { dice, named } of matches(pattern, roll, nothingScores)) {
      const points = evaluate(amount, { all: roll.dice, matched: dice, lines });
      const rival = best.get(dice.join());
      if (!rival || (named === rival[1] ? points > rival[0].points : named))
        best.set(dice.join(), [{ name, dice, points, line }, named]);
    }
  }
  if (!best.size && !nothingScores) return partsOf(lines, roll, true);
  return [...best.values()].map(([part]) => part);
}

const byPoints = (a: Part | Keep, b: Part | Keep): number =>
  b.points - a.points || a.dice.length - b.dice.length;

/** Every keep in which all the dice score, best first. */
export function scoringKeeps(lines: readonly ScoringLine[], roll: Throw): Keep[] {
  const parts = partsOf(lines, roll);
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
        if (!rival || points > rival.points)
          sameSize.set(dice.join(), { dice, points, parts: [...keep.parts, part].sort(byPoints) });
      }
    }
  }
  return keeps.sort(byPoints);
}
