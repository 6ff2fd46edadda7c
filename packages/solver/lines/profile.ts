import type { TurnProfile } from '../results.ts';
import { upTo } from '../rolls.ts';
import type { Work } from '../work.ts';
import { meanStakes, mostGain } from './best-turn.ts';
import { gambledRow } from './gamble.ts';
import type { Setting } from './guards.ts';
import { diceAt, rollsAt } from './plan.ts';
import { Table } from './table.ts';

/** Rarer results are left out of a spread. */
const NEGLIGIBLE = 1e-15;

/** Follows the table's best play from the first roll, and adds up where it ends. */
export function* spreadOf(table: Table): Work<TurnProfile['spread']> {
  const { plan, stakes } = table;
  const { width } = plan;
  const waiting = new Float64Array(stakes.rows * width + 1);
  const ended = new Float64Array(stakes.rows);
  const roll = (row: number, dice: number, rolls: number, mass: number, covered = 0): void => {
    const lead = (cell: number, chance: number): number => (waiting[cell]! += mass * chance);
    ended[covered]! += mass * table.follow(row, dice, rolls, lead);
  };
  roll(0, plan.dice, 0, 1);
  // A gamble, and keeps that pay nothing, send some of the chance back to cells already passed.
  for (let pass = 1, effort = 0, moved = true; moved && pass < 10_000; pass++) {
    moved = false;
    for (let cell = 0; cell < waiting.length - 1; cell++) {
      const mass = waiting[cell]!;
      if (mass < NEGLIGIBLE) continue;
      waiting[cell] = 0;
      moved = true;
      const [row, stand] = [Math.floor(cell / width), cell % width];
      const [dice, rolls] = [diceAt(plan, stand), rollsAt(plan, stand)];
      if (stakes.mayBank[cell] && stakes.banked[row]! >= table.value[cell]!) ended[row]! += mass;
      else if (!dice) ended[0]! += mass;
      else if (
        dice === plan.dice &&
        (stakes.gamble?.(row, rolls) ?? -Infinity) > table.roll(row, dice, rolls)
      )
        roll(gambledRow(plan, row), dice, rolls, mass, gambledRow(plan, row));
      else roll(row, dice, rolls, mass);
      if (++effort % 200 === 0) yield 1 - 1 / pass + cell / waiting.length / pass / (pass + 1);
    }
  }
  return Array.from(ended, (chance, row) => ({ points: row * plan.step, chance })).filter(
    ({ chance }) => chance >= NEGLIGIBLE,
  );
}

/** Under a roll limit these hold after the first roll. */
export function* thresholds(
  { plan, stakes: known }: Table,
  setting: Setting,
): Work<TurnProfile['bankAt']> {
  // With all the dice in hand a bank can come far beyond what a turn is likely to reach.
  const gain = mostGain(plan.menus);
  const leastRisk = Math.min(...plan.rolls.map(({ farkle }) => farkle || 1));
  const rows = Math.max(known.rows, Math.min(2000, Math.ceil(gain / leastRisk / plan.step / 2)));
  const stakes = meanStakes(plan, setting, 4 * rows);
  const { value } = yield* new Table(plan).filling({ ...stakes, beyond: stakes.banked.at(-1)! });
  return upTo(plan.dice).map((at) => {
    const stand = (at + 1) % plan.dice;
    const best = upTo(3 * rows).find((row) => {
      const cell = row * plan.width + stand;
      return row && stakes.mayBank[cell] && stakes.banked[row]! >= value[cell]! - 1e-9;
    });
    return best ? { dice: at + 1, points: best * plan.step } : { dice: at + 1 };
  });
}
