import type { Dice } from './dice.ts';
import { handPoints } from './hand.ts';
import type { Keep } from './lines.ts';
import { readRoll } from './reading.ts';
import type { Program } from './program.ts';
import { boxPoints } from './sheet.ts';

export interface Appraisal {
  /** The most that the dice can pay. */
  readonly best: number;
  readonly farkle: boolean;
  /** By scoring lines, best first; none for a farkle. */
  readonly keeps: readonly Keep[];
  /** For a hand. */
  readonly qualified?: boolean;
  /** For an empty sheet. */
  readonly boxes?: readonly { readonly name: string; readonly points: number }[];
  /** The `for each` and `when you roll` lines that the dice set off. */
  readonly fired: readonly string[];
}

/** What these dice, the game's own faces, are worth. A roll of all the dice counts as a first roll. */
export function appraise(program: Program, dice: Dice): Appraisal {
  const { scoring } = program;
  const first = dice.length === program.dice;
  const reading = readRoll(program, dice, first);
  const { farkle } = reading;
  const keeps = farkle ? [] : reading.keeps;
  const fired = reading.fired.map(({ rule }) => rule.line!);
  const rolled = { best: keeps[0]?.points ?? 0, farkle, keeps, fired };
  if (scoring.kind === 'hand' && !farkle) {
    const points = handPoints(scoring, dice);
    return { ...rolled, best: points ?? 0, qualified: points !== undefined };
  }
  if (scoring.kind !== 'sheet') return rolled;
  const hand = { dice, rolled: dice.length, first };
  const boxes = scoring.boxes.map((box) => ({ name: box.name, points: boxPoints(box, hand) }));
  return { ...rolled, best: Math.max(...boxes.map(({ points }) => points)), boxes };
}
