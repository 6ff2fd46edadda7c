import type { Tuned } from '../gate.ts';
import { bankTest } from '../staging.ts';
import type { Standing } from '../standing.ts';
import { hasConditions } from '../traits.ts';
import { diceAt, type Plan } from './plan.ts';

/** Where a turn stands, and whose guards hold. */
export interface Setting extends Standing {
  readonly rules: Tuned;
  readonly points: number;
  readonly rollLimit?: number;
  readonly ranked?: boolean;
}

/** 1 for each cell of the first `rows` rows from which the engine allows a bank. */
export function bankable(rules: Tuned, plan: Plan, standing: Standing, rows: number): Uint8Array {
  const { width, dice, step } = plan;
  // Only a condition or an exact target can refuse more points where fewer would do.
  const rising = !hasConditions(rules) && !rules.target?.exact;
  const allowed = new Uint8Array(rows * width);
  for (let stand = 0; stand < width; stand++) {
    const mayBank = bankTest(rules, standing, stand % dice, diceAt(plan, stand) > 0);
    for (let row = 0, may = false; row < rows; row++) {
      may = (may && rising) || mayBank(row * step);
      if (may) allowed[row * width + stand] = 1;
    }
  }
  return allowed;
}

/** The row from which on a bank is allowed in every cell. */
export const freeFrom = ({ width }: Plan, allowed: Uint8Array): number =>
  Math.floor(allowed.lastIndexOf(0) / width) + 1;
