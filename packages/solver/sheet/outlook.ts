import { distinct, type Dice, type Filled } from '../../engine/index.ts';
import { upTo } from '../rolls.ts';
import { totalSign } from '../traits.ts';
import { during, type Work } from '../work.ts';
import { Variants } from './contexts.ts';
import { entryRows } from './entry-rows.ts';
import { Grid, LANES, type Pass } from './grid.ts';
import { holdsOf } from './holds.ts';
import { offersOf } from './offers.ts';
import { positionsOf } from './positions.ts';
import { rewardsOf, type Rewards } from './rewards.ts';
import { isUsed, rollsPerTurn, type Sheet, type Used } from './sheet.ts';

/** The mean points still to come from every position of a sheet, with best play. */
export interface Outlook {
  /** Once a turn has started, or the game has ended. */
  toCome(filled: Filled): number;
  /** On holding some dice and rolling the rest, after so many rolls. Good until the next call. */
  holding(filled: Filled, rolled: number): (held: Dice) => number;
}

/** One turn of a sheet. */
interface Turn {
  readonly open: readonly number[];
  /** By roll: the pass that gives each hand its best box. Good until the next turn is asked for. */
  readonly stops: readonly Pass[];
  readonly rewards: Rewards | undefined;
}

// In rows read: about a millisecond without vectors.
const READS_BETWEEN_YIELDS = 40_000;

export function* outlookOf(sheet: Sheet): Work<Outlook> {
  const { rules, boxes } = sheet;
  const rolls = rollsPerTurn(rules);
  /** Values are kept times this, so that the highest is always the best. */
  const sign = totalSign(rules);
  const holds = yield* during(0, 0.01, holdsOf(rules));
  const variants = new Variants(sheet);
  const offers = yield* during(0.01, 0.02, offersOf(sheet, variants, holds.hands, holds.rows));
  const rewards = yield* during(0.02, 0.02, rewardsOf(sheet, variants));
  const positions = yield* during(0.02, 0.03, positionsOf(sheet));
  const { starts } = positions;
  const size = starts.at(-1)!;

  const steps = [...holds.roll, ...holds.firstRoll, ...holds.choose];
  const stored = steps.reduce((words, { sources }) => words + 3 + sources.length, 0);
  const grid = new Grid(
    offers.rows,
    stored + new Set(offers.columns[0]![0]).size * holds.hands.length * (3 + boxes.length),
  );
  const roll = grid.store('sum', holds.roll);
  const firstRoll = grid.store('sum', holds.firstRoll);
  const choose = grid.store('best', holds.choose);
  const { toCome, base, fill } = entryRows(sheet, positions, offers, variants, grid);

  const everyBox = upTo(boxes.length);
  const openIn = (used: Used): number[] => everyBox.filter((box) => !isUsed(used, box));

  function turnIn(variant: number, used: Used): Turn {
    const open = openIn(used);
    const filled = boxes.length - open.length;
    const byRoll = offers.columns[variant]![filled % variants.rounds]!;
    const drafts = (open.length ? distinct(byRoll) : []).map((columns, slot) =>
      grid.draft(columns(used, open), slot),
    );
    // The rolls that are paid alike are the last.
    const stops = drafts[0] ? byRoll.map((_, nth) => drafts[nth] ?? drafts.at(-1)!) : [];
    return { open, stops, rewards: rewards[variant]?.[filled] };
  }

  /** Gives each hold its worth for making the `nth` roll, from 0, and all that may follow. */
  function playFrom(nth: number, { stops, rewards: paid }: Turn, lanes: number): void {
    stops[rolls - 1]!(lanes);
    for (let at = rolls - 1; at >= Math.max(nth, 1); at--) {
      roll(lanes);
      if (paid?.rolls)
        for (let row = holds.hands.length; row < holds.rolled.length; row++)
          for (let lane = 0; lane < lanes; lane++)
            grid.values[row * LANES + lane]! += sign * paid.rolls[at]![holds.rolled[row]!]!;
      if (at === nth) return;
      // Otherwise a hand is worth at least what it would be after one more roll.
      if (paid?.rolls ?? stops[at - 1] !== stops[at]) stops[at - 1]!(lanes);
      choose(lanes);
    }
    for (const dice of paid?.endings ?? [])
      for (let lane = 0; lane < lanes; lane++)
        grid.values[holds.rowOf(dice) * LANES + lane] = -base[lane]!;
    firstRoll(lanes);
  }

  // Fuller sheets first, since a turn always leads to one.
  const result = holds.rowOf([]) * LANES;
  let sinceYield = Infinity;
  for (let used = 2 ** boxes.length - 1; used >= 0; used--)
    for (let variant = 0; variant < variants.count; variant++) {
      if (!variants.fits(variant, used)) continue;
      const turn = turnIn(variant, used);
      const { arrival = 0, rolls: byRoll } = turn.rewards ?? {};
      const start = variant * size + starts[used]!;
      const all = starts[used + 1]! - starts[used]!;
      if (!turn.stops[0]) toCome.fill(sign * arrival, start, start + all);
      const gained = sign * (arrival + (byRoll?.[0]![rules.dice] ?? 0));
      for (let from = 0; turn.stops[0] && from < all; from += LANES) {
        if ((sinceYield += holds.rows * 6 * rolls) > READS_BETWEEN_YIELDS) {
          sinceYield = 0;
          yield 1 - (0.97 * (starts[used]! + all - from)) / size;
        }
        const lanes = Math.min(LANES, all - from);
        fill(variant, used, turn.open, from, lanes);
        playFrom(0, turn, lanes);
        for (let lane = 0; lane < lanes; lane++)
          toCome[start + from + lane] = grid.values[result + lane]! + base[lane]! + gained;
      }
    }

  /** Any bonus for reaching 0 is paid with the first box. */
  const opening = (used: Used): number =>
    sheet.bonuses.reduce((all, { reaches, points }) => all + (used || reaches > 0 ? 0 : points), 0);

  return {
    toCome(filled) {
      const [{ used, lane }, variant] = [positions.of(filled), variants.of(filled)];
      const { arrival = 0 } = rewards[variant]?.[boxes.length - openIn(used).length] ?? {};
      return sign * toCome[variant * size + starts[used]! + lane]! + opening(used) - arrival;
    },
    holding(filled, rolled) {
      const [{ used, lane }, variant] = [positions.of(filled), variants.of(filled)];
      const turn = turnIn(variant, used);
      fill(variant, used, turn.open, lane, 1);
      playFrom(rolled, turn, 1);
      return (held) => sign * (grid.values[holds.rowOf(held) * LANES]! + base[0]!) + opening(used);
    },
  };
}
