import { choicesOf, RISES, riseOf, rowsFor, type Choices } from '../lines/choices.ts';
import { menuAt } from '../lines/menus.ts';
import { diceAt, rollsAt, standOf, type Plan } from '../lines/plan.ts';
import { upTo } from '../rolls.ts';
import {
  CELL,
  DIPS,
  FLAG_BITS,
  LANES,
  MOST_ROWS_A_RUN,
  rowMachine,
  type RowMachine,
} from './row.ts';
import { roomFor, writeSteps, type Stand, type Steps } from './steps.ts';

/** Less than any chance: the floor of a stand from which the player may not stop. */
export const NEVER = -1;

/** How many kinds of row get steps of their own. */
const MOST_KINDS = 100;

/**
 * What `Table` does for one turn, done for several at once. Its user writes the `bases` and `banks`,
 * and may then lower some `floors`.
 * The memory holds a cell of `NEVER`, the bases, the ceilings, the banks, the floors, room for shared
 * maxima, the table, and the steps.
 */
export class Lanes {
  /** By menu and lane: the chances of the rolls that end the turn, times their worth. */
  readonly bases: Float64Array;
  /** By lane and row, with no gap: the worth of stopping. */
  readonly banks: Float64Array;
  /** The same by row, kind of floor and lane. */
  readonly floors: Float64Array;
  /** By row, stand and lane. */
  readonly values: Float64Array;
  readonly floorKinds: number;
  /** The steps run so far, each for all lanes: a measure of time. */
  effort = 0;

  readonly #machine: RowMachine;
  readonly #ceilings: number;
  readonly #stands: readonly number[];
  /** By dice left: how many rows up a keep can lead that leaves so many, or more. */
  readonly #reaches: readonly number[];
  /** By what is known of the rows above. */
  readonly #rowSteps = new Map<number, Steps>();
  readonly #rollSteps = new Map<number, Steps>();
  #free: number;
  /** Each filling may add one kind of steps. */
  #mayWrite = false;
  /** The lowest row that is worth more than the one above, and the stands not always banked. */
  #dip = 0;
  #rolledOn = 0;

  /** `floorOf` gives each stand's kind of floor. */
  constructor(
    readonly plan: Plan,
    rows: number,
    readonly floorOf: readonly number[],
  ) {
    const options = plan.rolls.map(({ offers }) => offers.flatMap((o) => o.options).length);
    this.floorKinds = Math.max(...floorOf) + 1;
    this.#ceilings = 1 + plan.rolls.length;
    const banks = this.#ceilings + plan.width;
    const floors = banks + rows;
    const table = floors + rows * this.floorKinds + Math.max(...options);
    const steps = table + (rows + 1) * plan.width;
    const perKind = options.reduce((all, count) => all + roomFor(count), 0) * plan.width;
    this.#machine = rowMachine(steps * CELL + ((MOST_KINDS + 3) * perKind) / plan.dice);
    const view = (from: number, cells: number): Float64Array =>
      new Float64Array(this.#machine.buffer, from * CELL, cells * LANES);
    view(0, 1).fill(NEVER);
    this.bases = view(1, plan.rolls.length);
    this.banks = view(banks, rows);
    this.floors = view(floors, rows * this.floorKinds);
    this.values = view(table, (rows + 1) * plan.width);
    this.#free = steps * CELL;
    this.#stands = plan.order ?? [...upTo(plan.width).slice(1), 0];
    const keeps = plan.rolls.flatMap(({ offers }) => offers.flatMap(({ options }) => options));
    this.#reaches = upTo(plan.dice).map((least) =>
      keeps.reduce(
        (most, { points, left }) =>
          left < least ? most : Math.max(most, rowsFor(points, plan.step)),
        1,
      ),
    );
  }

  /** Makes every kind of floor from the `banks`, of which each lane has so many. */
  layFloors(rows: number): void {
    const { floors, floorKinds, banks } = this;
    for (let kind = 0; kind < floorKinds; kind++)
      this.#machine.weave(
        floors.byteOffset + kind * CELL,
        floorKinds * CELL,
        banks.byteOffset,
        rows,
      );
  }

  /** From `rows` on, as far as a keep can climb, the player stops. `after` may change each row. */
  fill(rows: number, after?: (row: number) => void): void {
    const { plan } = this;
    const [stride, floorStride] = [plan.width * CELL, this.floorKinds * CELL];
    for (let stand = 0; stand < plan.width; stand++) {
      const to = this.values.byteOffset + rows * stride + stand * CELL;
      const from = this.floors.byteOffset + rows * floorStride;
      this.#machine.copy(to, stride, from, floorStride, this.#reaches[stand % plan.dice]!);
    }
    this.#dip = plan.level || after ? 0 : Infinity;
    this.#rolledOn = plan.level || after ? 2 ** plan.dice - 1 : 0;
    this.#mayWrite = true;
    let known = -1;
    let steps!: Steps;
    const lowest = plan.level ? 0 : 1;
    for (let row = rows - 1; row >= lowest; row--) {
      if (known !== (known = this.#knownAt(row))) steps = this.#stepsOfRow(known);
      const rising = this.#dip - row > plan.reach;
      const count = rising ? Math.min(MOST_ROWS_A_RUN, row + 1 - lowest) : 1;
      const ran = plan.order ? this.#run(steps, row, count) : this.#settle(steps, row);
      row -= (ran >> FLAG_BITS) - 1;
      this.#rolledOn |= ran & (DIPS - 1);
      if (ran & DIPS && row < this.#dip) this.#dip = row;
      after?.(row);
    }
  }

  /**
   * By lane, until the next call: the worth of rolling all the dice from this row, after so many
   * rolls. It overwrites the rows below.
   */
  roll(row: number, rolls: number): Float64Array {
    const { plan, values } = this;
    const keyOf = (kind: number): number => kind * plan.width + rolls;
    const wanted = this.#knownAt(row);
    const known = this.#affordable(wanted, this.#rollSteps.has(keyOf(wanted)));
    const key = keyOf(known);
    if (!this.#rollSteps.has(key)) {
      // Its answer goes where the shared maxima were.
      const stand = { ...this.#rolling(plan.dice, rolls, known), cell: -1, floor: 0, flag: 0 };
      this.#rollSteps.set(key, this.#write([{ ...stand, ceiling: this.#ceilings }]));
    }
    const { at, end } = this.#rollSteps.get(key)!;
    const place = values.byteOffset + row * plan.width * CELL;
    this.#machine.rows(at, end, place, 0, 0, 0, 1, 0);
    this.effort += (end - at) >> 4;
    return new Float64Array(values.buffer, place - CELL, LANES);
  }

  #run({ at, end }: Steps, row: number, count: number): number {
    const [stride, floorStride] = [this.plan.width * CELL, this.floorKinds * CELL];
    const place = this.values.byteOffset + row * stride;
    const floors = this.floors.byteOffset + row * floorStride;
    const known = this.#rolledOn;
    const ran = this.#machine.rows(at, end, place, stride, floors, floorStride, count, known);
    this.effort += (ran >> FLAG_BITS) * ((end - at) >> 4);
    return ran;
  }

  /** Keeps that pay nothing can lead round in a circle, so the row is gone over until it rests. */
  #settle(steps: Steps, row: number): number {
    const size = this.plan.width * LANES;
    const cells = this.values.subarray(row * size, (row + 1) * size).fill(0);
    for (let pass = 0, before = NaN; pass < 2000; pass++) {
      this.#run(steps, row, 1);
      const sum = cells.reduce((all, cell) => all + cell, 0);
      if (Math.abs(sum - before) <= 1e-15 * sum) break;
      before = sum;
    }
    return 1 << FLAG_BITS;
  }

  #knownAt(row: number): number {
    return (riseOf(this.#dip - row, this.plan.reach) << this.plan.dice) + this.#rolledOn;
  }

  /** Writing steps takes time, and room. Short of either, nothing is taken as known. */
  #affordable(known: number, written: boolean): number {
    if (written) return known;
    if (!this.#mayWrite || this.#rowSteps.size + this.#rollSteps.size >= MOST_KINDS)
      return 2 ** this.plan.dice - 1;
    this.#mayWrite = false;
    return known;
  }

  #stepsOfRow(wanted: number): Steps {
    const { plan } = this;
    const known = this.#affordable(wanted, this.#rowSteps.has(wanted));
    if (!this.#rowSteps.has(known)) {
      const stands = this.#stands.map((cell) => {
        const dice = diceAt(plan, cell);
        const rolling = dice ? this.#rolling(dice, rollsAt(plan, cell), known) : { base: 0 };
        const [floor, ceiling] = [this.floorOf[cell]!, this.#ceilings + cell];
        return { ...rolling, cell, floor, ceiling, flag: 1 << (cell % plan.dice) };
      });
      this.#rowSteps.set(known, this.#write(stands));
    }
    return this.#rowSteps.get(known)!;
  }

  #rolling(dice: number, rolls: number, known: number): Pick<Stand, 'base' | 'choices' | 'from'> {
    const { plan } = this;
    const menu = menuAt(plan.menus, dice, !rolls);
    const choices: Choices = choicesOf(plan.rolls[menu]!.offers, plan.step, plan.width, {
      rising: plan.level ? -1 : RISES[known >> plan.dice]!,
      rolled: known % 2 ** plan.dice,
      banksAlike: this.floorKinds === 1,
    });
    // Building them takes about as long as running them a hundred times.
    this.effort += 100 * choices.parent.length;
    return { base: 1 + menu, choices, from: standOf(plan, 0, rolls + 1) };
  }

  #write(stands: readonly Stand[]): Steps {
    const steps = writeSteps(this.#machine.buffer, this.#free, stands);
    this.#free = steps.end;
    return steps;
  }
}
