import { tieShare } from '../advice/outlook.ts';
import { remembered } from '../remembered.ts';
import type { Work } from '../work.ts';
import type { History } from './histories.ts';
import type { LastTurn } from './last-turn.ts';
import type { Side, Sides } from './sides.ts';

/** What a knock against one side is worth. */
interface Knocks {
  /** By level from the goal on, as far as the rival's farkles and insurance make a difference. */
  readonly near: Float64Array;
  /** From there on, by lead. */
  readonly far: Float64Array;
}

const opposite = remembered((chances: Float64Array) => chances.map((chance) => 1 - chance));

/**
 * For every two sides, the chance of the one whose turn has just ended, who knocks if that is best.
 * Past the top only the lead is taken to matter, so both totals are moved back until they fit.
 */
export class Chart {
  /** By `entry`. */
  readonly chances: Float64Array;
  /** With more of a lead than this, a player who may knock is taken to. It grows where that is wrong. */
  band: number;

  readonly #knocks: Knocks[] = [];
  readonly #histories: number;
  /** Whether it can matter, with level totals, whose has stood longer. */
  readonly #mindsOrder: boolean;

  constructor(
    readonly sides: Sides,
    readonly lastTurn: LastTurn,
    band: number,
  ) {
    const { all, histories, optional } = sides;
    this.band = optional ? band : Infinity;
    this.#mindsOrder = optional && !tieShare(lastTurn.kit.rules);
    this.#histories = histories.all.length;
    this.chances = new Float64Array(all.length * (all.length + this.#histories));
  }

  *weighingKnocks(): Work<this> {
    const { lastTurn } = this;
    const { all, histories, goal, optional } = this.sides;
    for (const rival of all) {
      const near = new Float64Array(Math.max(0, lastTurn.plainFrom(histories, rival) - goal));
      for (let at = 0; at < near.length; at++) {
        near[at] = lastTurn.knocking(histories, goal + at, rival, !optional);
        if (at % 4 === 3) yield 0;
      }
      this.#knocks.push({ near, far: opposite(lastTurn.chancesOf(rival)) });
    }
    return this;
  }

  /** Whether these two have two entries: one for each having come to their total first. */
  hasOrder(side: Side, rival: Side): boolean {
    return this.#mindsOrder && side.level === rival.level && side.level >= this.sides.goal;
  }

  entry(side: Side, rival: Side, first = false): number {
    const { all } = this.sides;
    return first && this.hasOrder(side, rival)
      ? all.length ** 2 + rival.id * this.#histories + side.history.id
      : rival.id * all.length + side.id;
  }

  /** 0 short of the target. */
  knocking(level: number, rival: Side, first = false): number {
    const { goal, histories } = this.sides;
    if (level < goal) return 0;
    if (first && level === rival.level)
      return this.lastTurn.knocking(histories, level, rival, true);
    const { near, far } = this.#knocks[rival.id]!;
    if (level - goal < near.length) return near[level - goal]!;
    return far[Math.min(level - rival.level, far.length - 1)]!;
  }

  /** The chance of a player whose turn ends so, at any level. */
  ended(history: History, level: number, rival: Side, first = false): number {
    const { top, bottom, optional, at } = this.sides;
    if (level <= top) return this.chances[this.entry(at(history, level), rival, first)]!;
    const [lead, knock] = [level - rival.level, this.knocking(level, rival)];
    if (!optional || lead > this.band || top - lead < bottom) return knock;
    return Math.max(
      knock,
      this.chances[this.entry(at(history, top), at(rival.history, top - lead))]!,
    );
  }

  /** The lowest level from `least` on, but no more than `most`, from which all banks are worth `sure`. */
  sureFrom(sure: number, { banked }: Side, rival: Side, least: number, most: number): number {
    const { top, at } = this.sides;
    const { far } = this.#knocks[rival.id]!;
    let level = Math.max(least, this.#risesFrom(rival));
    for (let beyond = most; level < beyond;) {
      const middle = (level + beyond) >> 1;
      if (far[Math.min(middle - rival.level, far.length - 1)]! >= sure) beyond = middle;
      else level = middle + 1;
    }
    while (level > least && level > top + 1 && this.ended(banked, level - 1, rival) >= sure)
      level--;
    if (level === top + 1)
      for (
        let entry = this.entry(at(banked, top), rival);
        level > least && this.chances[entry--]! >= sure;
      )
        level--;
    return Math.min(level, most);
  }

  /** The level from which every turn ends in a knock that is worth more, the higher it is. */
  #risesFrom(rival: Side): number {
    const { goal, top, optional } = this.sides;
    const inBand = optional ? rival.level + this.band : top;
    return Math.max(top + 1, inBand + 1, goal + this.#knocks[rival.id]!.near.length);
  }

  /** Writes what banks of 1 to `rows` rows are worth to `out`, each so far after `start`. */
  banks(side: Side, rival: Side, rows: number, out: Float64Array, start = 0): void {
    const { banked } = side;
    const { top, at } = this.sides;
    const [shift, end] = [start - side.level, side.level + rows + 1];
    let level = side.level + 1;
    const tabled = Math.min(end, top + 1) - level;
    if (tabled > 0) {
      const entry = this.entry(at(banked, level), rival);
      out.set(this.chances.subarray(entry, entry + tabled), shift + level);
      level += tabled;
    }
    for (const to = Math.min(end, this.#risesFrom(rival)); level < to; level++)
      out[shift + level] = this.ended(banked, level, rival);
    const { far } = this.#knocks[rival.id]!;
    const knocks = far.subarray(level - rival.level, end - rival.level);
    out.set(knocks, shift + level);
    if (level + knocks.length < end)
      out.fill(far.at(-1)!, shift + level + knocks.length, shift + end);
  }

  /** Whether any game of best play can come to these two, with either to move. */
  inBand(one: Side, other: Side): boolean {
    const { goal, histories } = this.sides;
    return (
      histories.meet(one.history, other.history) &&
      (one.level < goal || one.level - other.fellFrom <= this.band) &&
      (other.level < goal || other.level - one.fellFrom <= this.band)
    );
  }

  /** Widens the band until a player at its edge knocks. Gives whether it had to. */
  *widening(): Work<boolean> {
    const { all, goal, optional } = this.sides;
    let widest = 0;
    for (const rival of optional ? all : []) {
      for (const side of all) {
        const lead = side.level - rival.level;
        if (side.level < goal || lead < this.band || lead <= widest) continue;
        const gain = this.chances[this.entry(side, rival)]! - this.knocking(side.level, rival);
        if (gain > 1e-12) widest = lead;
      }
      if (rival.id % 64 === 0) yield 0;
    }
    if (widest) this.band = widest + 2 + (widest >> 3);
    return widest > 0;
  }
}
