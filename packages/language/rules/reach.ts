import { boxValues, rollCount, type Rules } from '../../engine/index.ts';
import { number, quote, type Fault } from '../problem.ts';
import type { StatementOf } from './meaning.ts';
import { finder } from './sheet.ts';

/** Hands times boxes: fifteen boxes for eight dice. A larger sheet's bonuses are taken on trust. */
const MOST_TRIES = 20_000;

/** Why a bonus can never be earned. The sheet's boxes, sections and joker must be sound. */
export function whyOutOfReach(
  rules: Rules,
  { section, reaches }: StatementOf<'bonus'>['value'],
): Fault | undefined {
  const { scoring: sheet, sides, dice } = rules;
  if (sheet.kind !== 'sheet' || rules.onePerToken) return undefined;
  if (rollCount(sides, dice) * sheet.boxes.length > MOST_TRIES) return undefined;
  const { first, last } = sheet.sections[finder(sheet.sections)(section)]!;
  let most = 0;
  for (let box = first; box <= last && most < reaches; box++) {
    const highest = (joker: boolean): number => boxValues(rules, sheet, box, joker)!.at(-1) ?? 0;
    most += Math.max(0, highest(false), sheet.joker ? highest(true) : 0);
  }
  return most < reaches
    ? ['impossible', `${quote(section)} can reach ${number(most)} at most.`]
    : undefined;
}
