import type { Dice, Filled } from '../../engine/index.ts';
import { upTo } from '../rolls.ts';
import { totalSign } from '../traits.ts';
import { during, type Work } from '../work.ts';
import { entryRows } from './entry-rows.ts';
import { Grid, LANES, type Pass } from './grid.ts';
import { holdsOf } from './holds.ts';
import { offersOf } from './offers.ts';
import { positionsOf } from './positions.ts';
import { isUsed, rollsPerTurn, type Sheet, type Used } from './sheet.ts';

/** The mean points still to come from every position of a sheet, with best play. */
export interface Outlook {
  /** Between turns. */
  toCome(filled: Filled): number;
  /** On holding some dice and rolling the rest, after so many rolls. Good until the next call. */
  holding(filled: Filled, rolled: number): (held: Dice) => number;
}

// In rows read: about a millisecond without vectors.
const READS_BETWEEN_YIELDS = 40_000;

export function* outlookOf(sheet: Sheet): Work<Outlook> {
  const { rules, boxes } = sheet;
  const rolls = rollsPerTurn(rules);
  /** Values are kept times this, so that the highest is always the best. */
  const sign = totalSign(rules);
  const holds = yield* during(0, 0.01, holdsOf(rules));
  const offers = yield* during(0.01, 0.02, offersOf(sheet, holds.hands, holds.rows));
  const positions = yield* during(0.02, 0.03, positionsOf(sheet));
  const { starts } = positions;

  const steps = [...holds.roll, ...holds.firstRoll, ...holds.choose];
  const stored = steps.reduce((words, { sources }) => words + 3 + sources.length, 0);
  const grid = new Grid(offers.rows, stored + 2 * holds.hands.length * (3 + boxes.length));
  const roll = grid.store('sum', holds.roll);
  const firstRoll = grid.store('sum', holds.firstRoll);
  const choose = grid.store('best', holds.choose);
  const { toCome, base, fill } = entryRows(sheet, positions, offers, grid.values);

  const everyBox = upTo(boxes.length);
  const openIn = (used: Used): number[] => everyBox.filter((box) => !isUsed(used, box));

  /** The passes that give each hand its best box: after a later roll, and after the first. */
  const stopsIn = (used: Used, open: readonly number[]): Pass[] =>
    offers.columns.map((columns, slot) => grid.draft(columns(used, open), slot));

  function playTurn([later, first]: readonly Pass[], lanes: number): void {
    const stop = first && rolls === 1 ? first : later!;
    stop(lanes);
    for (let nth = rolls - 1; nth > 0; nth--) {
      roll(lanes);
      if (first && nth === 1) first(lanes);
      choose(lanes);
    }
    firstRoll(lanes);
  }

  // Fuller sheets first, since a turn always leads to one.
  const result = holds.rowOf([]) * LANES;
  let sinceYield = Infinity;
  for (let used = 2 ** boxes.length - 2; used >= 0; used--) {
    const open = openIn(used);
    const stops = stopsIn(used, open);
    const start = starts[used]!;
    const all = starts[used + 1]! - start;
    for (let from = 0; from < all; from += LANES) {
      if ((sinceYield += holds.rows * 6 * rolls) > READS_BETWEEN_YIELDS) {
        sinceYield = 0;
        yield 1 - (0.97 * (start + all - from)) / toCome.length;
      }
      const lanes = Math.min(LANES, all - from);
      fill(used, open, from, lanes);
      playTurn(stops, lanes);
      for (let lane = 0; lane < lanes; lane++)
        toCome[start + from + lane] = grid.values[result + lane]! + base[lane]!;
    }
  }

  /** Any bonus for reaching 0 is paid with the first box. */
  const opening = (used: Used): number =>
    sheet.bonuses.reduce((all, { reaches, points }) => all + (used || reaches > 0 ? 0 : points), 0);

  return {
    toCome(filled) {
      const { used, lane } = positions.of(filled);
      return sign * toCome[starts[used]! + lane]! + opening(used);
    },
    holding(filled, rolled) {
      const { used, lane } = positions.of(filled);
      const open = openIn(used);
      fill(used, open, lane, 1);
      stopsIn(used, open)[0]!(1);
      roll(1);
      for (let nth = rolled + 1; nth < rolls; nth++) {
        choose(1);
        roll(1);
      }
      return (held) => sign * (grid.values[holds.rowOf(held) * LANES]! + base[0]!) + opening(used);
    },
  };
}
