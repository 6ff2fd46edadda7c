import { whyNotBank, type Rules, type Stake } from '../../engine/index.ts';
import { hasCondition } from '../aims.ts';
import { diceAt, type Plan } from './plan.ts';

/** What the guards need to know of the player. */
export type Standing = Pick<Stake, 'total' | 'melded' | 'lead'>;

/** 1 for each cell of the first `rows` rows from which the engine allows a bank. */
export function bankable(rules: Rules, plan: Plan, standing: Standing, rows: number): Uint8Array {
  const { width, dice, step } = plan;
  const { total, melded, lead } = standing;
  // Only a condition or an exact target can refuse more points where fewer would do.
  const rising = !hasCondition(rules) && !rules.ending.target?.exact;
  const allowed = new Uint8Array(rows * width);
  for (let stand = 0; stand < width; stand++) {
    const left = stand % dice;
    const mayRoll = diceAt(plan, stand) > 0;
    const stake = { total, melded, lead, points: 0, dice: { kept: dice - left, left }, mayRoll };
    for (let row = 0, may = false; row < rows; row++) {
      stake.points = row * step;
      may = (may && rising) || !whyNotBank(rules, stake);
      if (may) allowed[row * width + stand] = 1;
    }
  }
  return allowed;
}

/** The row from which on a bank is allowed in every cell. */
export const freeFrom = ({ width }: Plan, allowed: Uint8Array): number =>
  Math.floor(allowed.lastIndexOf(0) / width) + 1;

/** Whether a `stop only if` line looks at the player's total. */
export const guardsTotal = ({ banking }: Rules): string | undefined =>
  banking.guards.find(
    (guard) =>
      guard.kind === 'condition' &&
      guard.condition.flat().some(({ quantity }) => quantity.endsWith('total')),
  )?.line;
