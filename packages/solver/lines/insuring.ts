import { insuredPoints, whyNotBank } from '../../engine/index.ts';
import { hasCondition, pointsSign } from '../aims.ts';
import type { Work } from '../work.ts';
import type { Setting } from './best-turn.ts';
import type { Menus } from './menus.ts';
import { diceAt, rollsAt } from './plan.ts';
import type { Stakes, Table } from './table.ts';

/**
 * The worth of insuring at a row: that of rolling on with the half, whose farkle still pays it. A half
 * that falls between two rows is rounded up.
 */
export function insuring(table: Table, { rules, ...standing }: Setting): Stakes['insure'] {
  const { dice, step, rolls: plans } = table.plan;
  const hot = { kept: dice, left: 0 };
  return (row, rolls) => {
    const half = Math.ceil(insuredPoints(row * step) / step);
    if (whyNotBank(rules, { ...standing, points: half * step, dice: hot })) return -Infinity;
    return table.roll(half, dice, rolls) + plans[dice - 1]!.farkle * table.stakes.banked[half]!;
  };
}

/** Whether insuring beats the table's own best play, in some row from `first` on. */
export function* insuringPays(table: Table, setting: Setting, first = 0): Work<boolean> {
  const { plan, stakes, value } = table;
  const insure = insuring(table, setting)!;
  for (let stand = 0; stand < plan.width && diceAt(plan, stand); stand += plan.dice) {
    for (let row = first; row < stakes.rows; row++) {
      if (insure(row, rollsAt(plan, stand)) > value[row * plan.width + stand]!) return true;
      if (row % 500 === 0) yield 0.5;
    }
  }
  return false;
}

/** No turn comes to hot dice with fewer points than this. */
function leastForHotDice({ all, rules }: Menus): number {
  const least = [0, ...Array<number>(rules.dice).fill(Infinity)];
  for (const { dice, offers } of all.toSorted((a, b) => a.dice - b.dice))
    for (const { points, left } of offers.flatMap(({ options }) => options))
      least[dice] = Math.min(least[dice]!, points + least[left]!);
  return least[rules.dice]!;
}

/**
 * Whether a fresh turn's table, filled without insurance, already shows that insuring never pays.
 * Where more points never hurt, rounding the halves up can only flatter it.
 */
export function* neverInsures(table: Table, setting: Setting): Work<boolean> {
  const { rules, ranked, points } = setting;
  if (ranked || points || pointsSign(rules) < 0 || hasCondition(rules)) return false;
  const { menus, step } = table.plan;
  return !(yield* insuringPays(table, setting, leastForHotDice(menus) / step));
}
