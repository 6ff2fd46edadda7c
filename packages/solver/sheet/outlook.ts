import type { Dice, Filled, Program } from '../../engine/index.ts';
import type { Model, Sheet } from '../model/index.ts';
import { during, type Work } from '../work.ts';
import { EntryRows } from './entry-rows.ts';
import { Grid, LANES, type Pass } from './grid.ts';
import { holdsOf, type Holds } from './holds.ts';
import { isUsed, Offers, paysFirstRolls, type Used } from './offers.ts';
import { Positions } from './positions.ts';
import { tracksOf } from './subtotals.ts';

export const rollsOf = (rules: Program): number =>
  rules.keeping === 'nothing' ? 1 : (rules.rolls ?? rules.dice);

/** A sheet is played for a high total, unless the lowest total wins. */
export const totalSign = ({ sign, ending }: Model): number => (ending.by === 'total' ? sign : 1);

// In rows read: about a millisecond without vectors.
const READS_BETWEEN_YIELDS = 40_000;

/** The mean points still to come from every position of a sheet, with best play. */
export class Outlook {
  readonly #sheet: Sheet;
  readonly #rolls: number;
  /** Values are kept times this, so that the highest is always the best. */
  readonly #sign: number;
  readonly #holds: Holds;
  readonly #offers: Offers;
  readonly #positions: Positions;
  readonly #grid: Grid;
  readonly #passes: Record<'roll' | 'firstRoll' | 'choose', Pass>;
  readonly #entries: EntryRows;

  private constructor(model: Model, holds: Holds, offers: Offers, positions: Positions) {
    const sheet = (this.#sheet = model.sheet!);
    this.#rolls = rollsOf(model.rules);
    this.#sign = totalSign(model);
    this.#holds = holds;
    this.#offers = offers;
    this.#positions = positions;

    const steps = [...holds.roll, ...holds.firstRoll, ...holds.choose];
    const stored = steps.reduce((words, { sources }) => words + 3 + sources.length, 0);
    const drafted = 2 * holds.hands.length * (3 + sheet.boxes.length);
    const grid = (this.#grid = new Grid(offers.rows, stored + drafted));
    this.#passes = {
      roll: grid.store(holds.roll),
      firstRoll: grid.store(holds.firstRoll),
      choose: grid.store(holds.choose),
    };

    this.#entries = new EntryRows(sheet, positions, offers, grid.values, this.#sign);
  }

  static *of(model: Model): Work<Outlook> {
    const [rules, sheet] = [model.rules, model.sheet!];
    const holds = yield* during(0, 0.01, holdsOf(rules.sides, rules.dice));
    const offers = yield* during(0.01, 0.02, Offers.of(sheet, holds.hands, holds.rows));
    const tracks = tracksOf(sheet, (box) => offers.entries[box]!.map(({ points }) => points));
    const positions = new Positions(sheet, tracks);
    yield* during(0.02, 0.03, positions.number());
    const outlook = new Outlook(model, holds, offers, positions);
    yield* during(0.03, 1, outlook.#solve());
    return outlook;
  }

  /** Fuller sheets first, since a turn always leads to one. */
  *#solve(): Work<void> {
    const { values } = this.#grid;
    const { toCome, base } = this.#entries;
    const { starts } = this.#positions;
    const result = this.#holds.rowOf([]) * LANES;
    const reads = this.#holds.rows * 6 * this.#rolls;
    let sinceYield = Infinity;
    for (let used = this.#positions.full - 1; used >= 0; used--) {
      const open = this.#open(used);
      const stops = this.#stops(used, open);
      const start = starts[used]!;
      const all = starts[used + 1]! - start;
      for (let from = 0; from < all; from += LANES) {
        if ((sinceYield += reads) > READS_BETWEEN_YIELDS) {
          sinceYield = 0;
          yield 1 - (start + all - from) / toCome.length;
        }
        const lanes = Math.min(LANES, all - from);
        this.#entries.fill(used, open, from, lanes);
        this.#playTurn(stops, lanes);
        for (let lane = 0; lane < lanes; lane++)
          toCome[start + from + lane] = values[result + lane]! + base[lane]!;
      }
    }
  }

  #open(used: Used): number[] {
    return this.#sheet.boxes.map((_, box) => box).filter((box) => !isUsed(used, box));
  }

  /** The passes that give each hand its best box: after a later roll, and after the first. */
  #stops(used: Used, open: readonly number[]): readonly [Pass, Pass?] {
    const draft = (first: boolean, after?: Pass): Pass =>
      this.#grid.draft(this.#holds.hands.length, this.#offers.columns(used, open, first), after);
    const later = draft(false);
    return paysFirstRolls(this.#sheet) ? [later, draft(true, later)] : [later];
  }

  #playTurn([later, first]: readonly [Pass, Pass?], lanes: number): void {
    const grid = this.#grid;
    const { roll, choose, firstRoll } = this.#passes;
    grid.best(this.#rolls > 1 ? later : (first ?? later), lanes);
    for (let nth = this.#rolls - 1; nth > 0; nth--) {
      grid.sum(roll, lanes);
      if (first && nth === 1) grid.best(first, lanes);
      grid.best(choose, lanes);
    }
    grid.sum(firstRoll, lanes);
  }

  /** Any bonus for reaching 0 is paid with the first box. */
  #opening(used: Used): number {
    const due = this.#sheet.bonuses.filter(({ reaches }) => !used && reaches <= 0);
    return due.reduce((all, { points }) => all + points, 0);
  }

  /** The mean points to come, between turns. */
  toCome(filled: Filled): number {
    const { used, lane } = this.#positions.of(filled);
    return (
      this.#sign * this.#entries.toCome[this.#positions.starts[used]! + lane]! + this.#opening(used)
    );
  }

  /** The mean points to come on holding some dice and rolling the rest, with so many rolls left. */
  holding(filled: Filled, rollsLeft: number): (held: Dice) => number {
    const { used, lane } = this.#positions.of(filled);
    const grid = this.#grid;
    const open = this.#open(used);
    this.#entries.fill(used, open, lane, 1);
    grid.best(this.#stops(used, open)[0], 1);
    grid.sum(this.#passes.roll, 1);
    for (let nth = 1; nth < rollsLeft; nth++) {
      grid.best(this.#passes.choose, 1);
      grid.sum(this.#passes.roll, 1);
    }
    const opening = this.#opening(used);
    return (held) =>
      this.#sign * (grid.values[this.#holds.rowOf(held) * LANES]! + this.#entries.base[0]!) +
      opening;
  }
}
