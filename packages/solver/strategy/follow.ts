// One turn, played by the card.
import { rowsFor } from '../lines/choices.ts';
import { menuAt } from '../lines/menus.ts';
import { diceAt, rollsAt, standOf, type Plan } from '../lines/plan.ts';

/** What the card says for one turn, in rows of the plan. */
export interface Habit {
  /** By dice left, 0 being hot dice. Infinity for never. */
  readonly bankAt: readonly number[];
  /** No bank comes before this row, and every bank is taken from `enough` on. */
  readonly needed: number;
  readonly enough: number;
  /** By cell. Rows past its end are allowed. */
  readonly mayBank: Uint8Array;
}

/** The chances of a turn's endings. */
export interface Endings {
  /** By row. Row 0 is a turn that ends with nothing, but is no farkle. */
  readonly banks: Float64Array;
  /** By menu, how often it is rolled: which gives its farkles, and its rolls that win. */
  readonly rolled: Float64Array;
}

interface Keep {
  readonly rows: number;
  readonly left: number;
}

/** The rolls for which the card picks the same keep, and of which the same keep pays most. */
interface Pick {
  chance: number;
  readonly picked: Keep;
  readonly richest: Keep;
}

/** A turn is followed until this is all that is left of it, which is then lost. */
const NEGLIGIBLE = 1e-7;

function picksOf({ rolls, step }: Plan, worths: readonly number[]): Pick[][] {
  return rolls.map(({ offers }) => {
    const picks = new Map<string, Pick>();
    for (const { chance, options } of offers) {
      const keeps = options
        .map(({ points, left }) => ({ rows: rowsFor(points, step), left }))
        .sort((a, b) => b.rows - a.rows || worths[b.left]! - worths[a.left]!);
      const worth = ({ rows, left }: Keep): number => rows + worths[left]!;
      const picked = keeps.reduce((best, keep) => (worth(keep) > worth(best) ? keep : best));
      const key = JSON.stringify([picked, keeps[0]]);
      if (!picks.has(key)) picks.set(key, { chance: 0, picked, richest: keeps[0]! });
      picks.get(key)!.chance += chance;
    }
    return [...picks.values()];
  });
}

/** `worths` is what the dice left count as, in rows. A turn that comes to `most` rows is banked. */
export function follower(
  plan: Plan,
  worths: readonly number[],
  most: number,
): (habit: Habit) => Endings {
  const { width } = plan;
  const picks = picksOf(plan, worths);
  const waiting = new Float64Array(most * width);
  const stands = plan.order?.toReversed() ?? Array.from({ length: width }, (_, stand) => stand);

  return ({ bankAt, needed, enough, mayBank }) => {
    const banks = new Float64Array(most + 1);
    const rolled = new Float64Array(plan.rolls.length);
    let [open, highest] = [0, 0];
    const allowed = (row: number, stand: number): boolean => mayBank[row * width + stand] !== 0;

    function roll(from: number, dice: number, rolls: number, mass: number): void {
      const menu = menuAt(plan.menus, dice, !rolls);
      const first = standOf(plan, 0, rolls + 1);
      rolled[menu]! += mass;
      for (const { chance, picked, richest } of picks[menu]!) {
        const [row, top] = [from + picked.rows, from + richest.rows];
        const stand = first + picked.left;
        const stuck = !diceAt(plan, stand);
        const stops =
          stuck || (row >= needed && row >= bankAt[picked.left]! && allowed(row, stand));
        let ends = -1;
        if (top >= most || ((stops || top >= enough) && allowed(top, first + richest.left)))
          ends = top;
        else if (stops) ends = allowed(row, stand) ? row : 0;
        if (ends < 0) {
          waiting[row * width + stand]! += mass * chance;
          open += mass * chance;
        } else banks[Math.min(most, ends)]! += mass * chance;
        highest = Math.max(highest, ends);
      }
    }

    waiting.fill(0);
    roll(0, plan.dice, 0, 1);
    for (let row = 0; row < most && open > NEGLIGIBLE; row++)
      // Keeps that pay nothing stay in the row.
      for (let again = true; again;) {
        again = false;
        for (const stand of stands) {
          const mass = waiting[row * width + stand]!;
          if (mass < NEGLIGIBLE / most) continue;
          waiting[row * width + stand] = 0;
          open -= mass;
          roll(row, diceAt(plan, stand), rollsAt(plan, stand), mass);
          again = plan.level;
        }
      }
    return { banks: banks.slice(0, highest + 1), rolled };
  };
}

export const meanOf = ({ banks }: Endings, { step }: Plan): number =>
  banks.reduce((mean, chance, row) => mean + chance * row * step, 0);
