import {
  alike,
  boxPoints,
  boxValues,
  readsMore,
  rollCount,
  type Claim,
} from '../../engine/index.ts';
import type { Rules } from './rules.ts';
import { number, quote, type Fault } from '../problem.ts';
import { shapeCount } from './examples.ts';
import type { StatementOf } from './meaning.ts';
import { cellFinder } from './names.ts';
import { wildWork } from './wild-work.ts';

/** Hands times steps: an ordinary sheet for eight dice. A larger sheet's bonuses are taken on trust. */
const MOST_TRIES = 40_000;

type Check = (bonus: StatementOf<'bonus'>['value']) => Fault | undefined;

/** Returns a check of why a bonus can never be earned. The sheet's boxes, sections and joker must be sound. */
export function reachChecker(rules: Rules): Check | undefined {
  const { scoring: sheet, sides, dice } = rules;
  if (sheet.kind !== 'sheet' || !sheet.bonuses[0] || rules.diceToRoll) return undefined;
  if (sheet.boxes.some(readsMore)) return undefined;
  const steps = shapeCount(sheet.boxes.flatMap(({ options }) => options));
  if (rollCount(sides, dice) * (steps + wildWork(rules, 2)) > MOST_TRIES) return undefined;
  const place = cellFinder(sheet.sections);
  // Dice all alike settle the usual bonus without trying every hand.
  const hands = sides.map((face) => ({ dice: alike(dice, face), rolled: dice, first: true }));
  const easily = sheet.boxes.map((box) => Math.max(...hands.map((hand) => boxPoints(box, hand))));
  const atBest: number[] = [];
  return ({ section, reaches }) => {
    const { first, last } = sheet.sections[place(section)]!;
    let most = 0;
    for (let box = first; box <= last; box++) most += easily[box]!;
    for (let box = first; box <= last && most < reaches; box++) {
      const highest = (claim?: Claim): number =>
        boxValues(rules, sheet.boxes[box]!, claim)!.at(-1) ?? 0;
      most += (atBest[box] ??= Math.max(0, highest(), ...sheet.claims.map(highest))) - easily[box]!;
    }
    return most < reaches
      ? ['impossible', `${quote(section)} can reach ${number(most)} at most.`]
      : undefined;
  };
}
