import type { Dice } from './dice.ts';
import { evaluate, scopeOf } from './evaluate.ts';
import { justBegun } from './fresh.ts';
import { handScore } from './hand.ts';
import type { Keep } from './lines.ts';
import { readRoll } from './reading.ts';
import type { Program, Rule } from './program.ts';
import { boxPoints } from './sheet.ts';

export interface Appraisal {
  /** The most that the dice can pay. */
  readonly best: number;
  readonly farkle: boolean;
  /** By scoring lines, best first; none for a farkle. */
  readonly keeps: readonly Keep[];
  /** For a hand. */
  readonly qualified?: boolean;
  /** The hand's name and line, where hands have names. */
  readonly hand?: { readonly name: string; readonly line: string };
  /** For an empty sheet. */
  readonly boxes?: readonly { readonly name: string; readonly points: number }[];
  /** The `for each` and `when you roll` lines that the dice set off. */
  readonly fired: readonly string[];
}

/**
 * What these dice, the game's own faces, are worth in a game just begun. A roll of all the dice counts
 * as a first roll.
 */
export function appraise(program: Program, dice: Dice): Appraisal {
  const { scoring } = program;
  const first = dice.length === program.dice;
  const reading = readRoll(program, dice, first);
  const game = scopeOf(justBegun(program, dice.length));
  const hand = { dice, rolled: dice.length, first: first || !!program.diceToRoll };
  const rules = reading.fired
    .filter(({ rule: { if: condition, tally }, found }) =>
      (found[0] ? found : [dice]).some(
        (matched) => !condition || tally || evaluate(condition, { ...game, all: dice, matched }),
      ),
    )
    .map(({ rule }) => rule);
  const spoils = ({ effects, tally, if: condition }: Rule): boolean =>
    !(tally && condition) && effects.some(({ kind }) => kind === 'farkle');
  const farkle = reading.farkle || rules.some(spoils);
  const keeps = farkle ? [] : reading.keeps;
  const fired = rules.map(({ line }) => line!);
  const rolled = { best: keeps[0]?.points ?? 0, farkle, keeps, fired };
  if (scoring.kind === 'hand' && !farkle) {
    const { points, named } = handScore(scoring, hand, game) ?? {};
    const name = named && { hand: { name: named.name, line: named.line } };
    return { ...rolled, best: points ?? 0, qualified: points !== undefined, ...name };
  }
  if (scoring.kind !== 'sheet') return rolled;
  const boxes = scoring.boxes.map((box) => ({
    name: box.name,
    points: boxPoints(box, hand, false, game),
  }));
  return { ...rolled, best: Math.max(...boxes.map(({ points }) => points)), boxes };
}
