import { diceAt } from '../lines/plan.ts';
import type { Work } from '../work.ts';
import type { Chart } from './chart.ts';
import type { Guards } from './guards.ts';
import type { Place } from './histories.ts';
import { Lanes, NEVER } from './lanes.ts';
import { LANES } from './row.ts';
import type { Side } from './sides.ts';

export interface Turn {
  readonly mover: Side;
  readonly rival: Side;
  /** With level totals, whether the mover's has stood longer. */
  readonly first: boolean;
  /** The mover's best chance, with the chart as it stood. */
  chance: number;
  /** How far cutting the turn off can have moved that. */
  doubt: number;
}

/** Steps of the lanes between two pauses: a few milliseconds, even without vectors. */
const EFFORT_PER_SLICE = 120_000;

/** Works out turns from the chances that a chart gives their endings. */
export class Turns {
  readonly lanes: Lanes;
  /** What the work reports. */
  progress = 0;
  readonly #cut;
  /** By lane: the worth of ending with nothing, and the first row past an exact target. */
  readonly #idle = new Float64Array(LANES);
  readonly #past = new Float64Array(LANES);
  #paused = 0;

  constructor(
    readonly chart: Chart,
    readonly guards: Guards,
  ) {
    const { cut, plans } = chart.lastTurn.kit;
    this.#cut = cut;
    this.lanes = new Lanes(plans.game, cut.rows + 2 * plans.game.reach + 2, guards.floorOf);
  }

  /** Turns that are side by side in the list should be about as long. */
  *weighing(turns: readonly Turn[]): Work<void> {
    for (let from = 0; from < turns.length; from += LANES) {
      const batch = turns.slice(from, from + LANES);
      this.fill(batch, this.begin(batch));
      const rolled = this.lanes.roll(0, 0);
      for (let lane = 0; lane < batch.length; lane++) batch[lane]!.chance = rolled[lane]!;
      if (this.isDue()) yield this.progress;
    }
  }

  /** Whether it is time for a pause. */
  isDue(): boolean {
    if (this.lanes.effort - this.#paused < EFFORT_PER_SLICE) return false;
    this.#paused = this.lanes.effort;
    return true;
  }

  /** Writes the bases of a batch, and gives the number of rows that its longest turn needs. */
  begin(batch: readonly Turn[]): number {
    const { chart } = this;
    const { bases, plan } = this.lanes;
    let rows = 1;
    for (let lane = 0; lane < LANES; lane++) {
      // Spare lanes repeat the last turn, so that they tell nothing false of the rows.
      const turn = batch[Math.min(lane, batch.length - 1)]!;
      const { mover, rival, first } = turn;
      for (let menu = 0; menu < plan.rolls.length; menu++)
        bases[menu * LANES + lane] = plan.rolls[menu]!.wins;
      let last: Place | undefined;
      let worth = 0;
      for (const farkle of mover.farkles) {
        const { menu, chance, history, level } = farkle;
        if (history !== last?.history || level !== last.level)
          worth = chart.ended(history, level, rival, first && level === mover.level);
        bases[menu * LANES + lane]! += chance * worth;
        last = farkle;
      }
      this.#idle[lane] = chart.ended(mover.idle, mover.level, rival, first);
      this.#past[lane] = chart.sides.goal + 1 - mover.level;
      rows = Math.max(rows, this.#rowsFor(turn, lane));
    }
    return rows;
  }

  fill(batch: readonly Turn[], rows: number): void {
    const { lanes } = this;
    const { banks, plan } = lanes;
    const { exact } = plan.menus.rules.target!;
    const all = rows + plan.reach;
    for (let lane = 0; lane < LANES; lane++) {
      const { mover, rival } = batch[Math.min(lane, batch.length - 1)]!;
      const start = lane * all;
      banks[start] = this.#idle[lane]!;
      this.chart.banks(mover, rival, all - 1, banks, start);
      if (exact) banks.fill(this.#idle[lane]!, start + this.#past[lane]!, start + all);
    }
    lanes.layFloors(all);
    for (let lane = 0; lane < LANES; lane++)
      this.#refuseBanks(batch[Math.min(lane, batch.length - 1)]!.mover, lane, rows);
    lanes.fill(rows, exact ? (row) => this.#stopPastTarget(row) : undefined);
  }

  #refuseBanks(mover: Side, lane: number, rows: number): void {
    const { floors, floorKinds, floorOf, plan } = this.lanes;
    const { mayBank, free } = this.guards.of(mover);
    for (let kind = 0; kind < floorKinds; kind++) {
      const stand = floorOf.indexOf(kind);
      const refused = diceAt(plan, stand) ? NEVER : this.#idle[lane]!;
      for (let row = Math.min(rows, free) - 1; row >= 0; row--)
        if (!mayBank[row * plan.width + stand])
          floors[(row * floorKinds + kind) * LANES + lane] = refused;
    }
  }

  /** A keep that passes an exact target ends the turn. */
  #stopPastTarget(row: number): void {
    const { values, plan } = this.lanes;
    for (let lane = 0; lane < LANES; lane++)
      for (let stand = 0; row >= this.#past[lane]! && stand < plan.width; stand++)
        values[(row * plan.width + stand) * LANES + lane] = this.#idle[lane]!;
  }

  /** A turn stops where a bank beats a roll that wins the game unless it is a farkle. */
  #rowsFor(turn: Turn, lane: number): number {
    const { chart } = this;
    const { bases, plan } = this.lanes;
    const { mover, rival } = turn;
    let rows = this.#past[lane]!;
    if (!plan.menus.rules.target!.exact) {
      let sure = 0;
      for (let menu = 0; menu < plan.dice; menu++) {
        const { farkle, wins } = plan.rolls[menu]!;
        sure = Math.max(sure, bases[menu * LANES + lane]! + 1 - farkle - wins);
      }
      // Short of 1 by rounding alone, as the chances of a roll's kinds may add up to more.
      sure = Math.min(1, sure);
      const least = mover.level + Math.max(1, this.guards.of(mover).free);
      rows = chart.sureFrom(sure, mover, rival, least, mover.level + this.#cut.rows) - mover.level;
    }
    turn.doubt = rows >= this.#cut.rows ? this.#cut.chance : 0;
    return Math.min(rows, this.#cut.rows);
  }
}
