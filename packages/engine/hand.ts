import { evaluate } from './evaluate.ts';
import { without, type Dice } from './dice.ts';
import type { HandScoring } from './scoring.ts';

/** What the final dice score; undefined if they do not qualify. */
export const handPoints = ({ amount, qualify }: HandScoring, dice: Dice): number | undefined =>
  without(dice, qualify) && evaluate(amount, { all: dice, matched: dice, qualifiers: qualify });

/** With `6 then 5 then 4`, a qualifier is held only with those before it, other dice only with all. */
export const mayHold = ({ qualify, inOrder }: HandScoring, held: Dice): boolean =>
  !inOrder || !!without(held, qualify.slice(0, held.length));
