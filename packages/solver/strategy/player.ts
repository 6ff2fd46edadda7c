import type { Kit } from '../lines/kit.ts';
import type { Chart } from '../race/chart.ts';
import type { Guards } from '../race/guards.ts';
import type { Side } from '../race/sides.ts';
import type { Turn } from '../race/turns.ts';
import { isChased } from '../traits.ts';
import { follower, type Endings, type Habit } from './follow.ts';

export type Column = 'bankAt' | 'beforeMeld' | 'atRisk';

/** The card in the race's own terms: rows and levels, and dice left with 0 for hot dice. */
export interface Ways {
  readonly columns: Partial<Record<Column, readonly number[]>>;
  readonly worths: readonly number[];
  pressFrom: number;
  readonly knockAt: number;
}

export const isAtRisk = ({ farkles, level }: Side): boolean =>
  farkles.some((farkle) => farkle.level < level);

/** Plays the card in any position of a race. */
export class CardPlayer {
  readonly #follow: (habit: Habit) => Endings;
  readonly #followLast: (habit: Habit) => Endings;
  readonly #known = new Map<string, Endings>();
  readonly #worths: Float64Array;

  constructor(
    readonly kit: Kit,
    readonly ways: Ways,
    readonly guards: Guards,
  ) {
    const { plans, cut } = kit;
    this.#follow = follower(plans.game, ways.worths, cut.rows);
    this.#followLast = follower(plans.last, ways.worths, cut.rows);
    this.#worths = new Float64Array(cut.rows + 1);
  }

  /** The mover's chance, by the chart's for the turn's endings. */
  chance(
    chart: Chart,
    { mover, rival, first }: Omit<Turn, 'chance' | 'doubt'>,
    presses: boolean,
  ): number {
    const { banks, rolled } = this.#endings(chart, mover, rival, presses);
    const worths = this.#worths;
    worths[0] = chart.ended(mover.idle, mover.level, rival, first);
    chart.banks(mover, rival, banks.length - 1, worths);
    let chance = 0;
    for (let row = 0; row < banks.length; row++) chance += banks[row]! * worths[row]!;
    this.kit.plans.game.rolls.forEach(({ wins }, menu) => (chance += rolled[menu]! * wins));
    for (const { menu, history, level, chance: share } of mover.farkles)
      chance +=
        rolled[menu]! * share * chart.ended(history, level, rival, first && level === mover.level);
    return chance;
  }

  /** A last turn, which stops once it is past the mark. */
  chase(mark: number, onBoard: boolean): Endings {
    const needed = Math.max(0, mark) + 1;
    const { mayBank } = this.kit.chase.chasers[+onBoard]!;
    const habit = { bankAt: this.ways.columns.bankAt!, needed, enough: needed, mayBank };
    return this.#remembered(`last ${needed} ${onBoard}`, () => this.#followLast(habit));
  }

  #endings({ sides }: Chart, mover: Side, rival: Side, presses: boolean): Endings {
    const { columns } = this.ways;
    const special = !mover.history.onBoard ? 'beforeMeld' : isAtRisk(mover) && 'atRisk';
    const column = special && columns[special] ? special : 'bankAt';
    const chased = isChased(this.kit.rules);
    const enough = chased ? Infinity : sides.goal - mover.level;
    const needed = presses ? Math.max(0, chased ? rival.level + 1 - mover.level : enough) : 0;
    const { mayBank } = this.guards.of(mover);
    return this.#remembered(`${column} ${needed} ${enough} ${mover.history.onBoard}`, () =>
      this.#follow({ bankAt: columns[column]!, needed, enough, mayBank }),
    );
  }

  #remembered(key: string, make: () => Endings): Endings {
    if (!this.#known.has(key)) this.#known.set(key, make());
    return this.#known.get(key)!;
  }
}
