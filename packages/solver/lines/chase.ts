import { tieShare } from '../advice/outlook.ts';
import { hasConditions } from '../traits.ts';
import { turnAlone } from '../variants.ts';
import { during, type Work } from '../work.ts';
import { bankable } from './guards.ts';
import type { Plan } from './plan.ts';
import { Table, type Stakes } from './table.ts';

/** However it is played, a turn reaches the cut-off with no more than this chance. */
const CUT_CHANCE = 1e-11;

const MOST_ROWS = 4096;
const MOST_EFFORT = 3e8;

const allOrNothing = (rows: number, mayBank: Uint8Array): Stakes => ({
  rows,
  beyond: 1,
  banked: new Float64Array(rows),
  mayBank,
  nothing: 0,
  counted: 'beyond',
  costly: undefined,
  gamble: undefined,
  banksBelow: undefined,
});

/** The row at which turn points are cut off, and the most chance that a turn has of reaching it. */
export interface Cut {
  readonly rows: number;
  readonly chance: number;
}

export function* cutOf(plan: Plan): Work<Cut> {
  for (let rows = 256; ; rows *= 2) {
    const stakes = allOrNothing(rows, new Uint8Array(0));
    const table = yield* during(0, 0, new Table(plan).filling(stakes));
    // A turn may have to stop at its roll limit, so a row's chance is that of gaining the rest.
    const chanceOf = (gain: number): number => table.roll(rows - gain, plan.dice, 0);
    if (chanceOf(rows) > CUT_CHANCE && rows < MOST_ROWS) continue;
    let cut = rows;
    while (cut > 1 && chanceOf(cut - 1) <= CUT_CHANCE) cut--;
    return { rows: cut, chance: chanceOf(cut) };
  }
}

/** The best chance that a fresh turn has of banking more than `mark` points. A tie counts as its share. */
export type Chase = (mark: number, onBoard: boolean) => number;

export function* chaseOf(plan: Plan, cut: number): Work<{ chase: Chase; exact: boolean }> {
  const { rules } = plan.menus;
  const { meld = 0, minimum = 0, 'hot dice': hotDice, 'last round': last } = rules.settings;
  const conditional = hasConditions(rules);
  const tie = last === 'roll until ahead' ? 0 : tieShare(rules);
  const steady = !conditional && hotDice !== 'forced';
  const least = Math.min(cut + 1, Math.ceil(Math.max(1, meld, minimum) / plan.step));
  // Past the thresholds of the guards only the distance matters, so one table serves every mark.
  const unlike = conditional ? cut + 1 : least;
  const alike = Math.min(unlike, Math.ceil(MOST_EFFORT / (cut * plan.effort)));
  const table = new Table(plan);
  const chances: Float64Array[] = [];
  for (const onBoard of [false, true]) {
    // The target is left out: a chaser's total is not known here.
    const mayBank = bankable(turnAlone(rules), plan, { total: 0, onBoard }, 2 * cut + 2);
    const stakesFor = (mark: number): Stakes => {
      const stakes = allOrNothing(steady ? Math.max(mark + 1, least) : mark + 1 + cut, mayBank);
      if (!mark) stakes.nothing = tieShare(rules);
      stakes.banked.fill(1, mark + 1)[mark] = tie;
      return stakes;
    };
    const byMark = new Float64Array(cut + 1);

    for (let mark = 0; mark < alike; mark++) {
      const done = (+onBoard + mark / (cut + 1)) / 2;
      yield* during(done, done, table.filling(stakesFor(mark)));
      byMark[mark] = table.roll(0, plan.dice, 0);
    }
    yield* during((1 + +onBoard) / 2, (1 + +onBoard) / 2, table.filling(stakesFor(cut)));
    for (let mark = alike; mark <= cut; mark++) byMark[mark] = table.roll(cut - mark, plan.dice, 0);
    chances.push(byMark);
  }
  const chase: Chase = (mark, onBoard) =>
    mark < 0 ? 1 : chances[+onBoard]![Math.min(cut, Math.floor(mark / plan.step))]!;
  return { chase, exact: alike === unlike };
}
