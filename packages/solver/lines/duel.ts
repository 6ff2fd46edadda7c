import type { Tuned } from '../gate.ts';
import { openingFor, withHeadStart } from '../staging.ts';
import { hasConditions, isChased } from '../traits.ts';
import type { Work } from '../work.ts';
import type { Chase, Cut } from './chase.ts';
import { farkleCosts, weighCosts, type Costs } from './farkles.ts';
import { bankable, freeFrom } from './guards.ts';
import type { Plan } from './plan.ts';
import { EFFORT_PER_SLICE, Table, type Stakes } from './table.ts';

/** What a two-player race to a target is solved from. */
export interface Race {
  readonly plan: Plan;
  readonly target: NonNullable<Tuned['target']>;
  readonly cut: Cut;
  readonly chase: Chase;
  /** Whether farkles that lower the total are taken into account, which takes many passes. */
  readonly setbacks: boolean;
  /** How closely each pair of totals is solved. */
  readonly tolerance: number;
}

/** The level at which the target is reached, and the one at which a player is made to knock. */
export function levelsOf({ step, menus: { rules } }: Plan): [goal: number, span: number] {
  const goal = Math.ceil(rules.target!.points / step);
  const mayPlayOn = rules.settings.knock === 'optional' && isChased(rules);
  return [goal, mayPlayOn ? Math.ceil(goal * 1.2) : goal];
}

const MOST_PASSES = 300;
const AT_REST = 1e-13;

const clamp = (chance: number): number => Math.min(1, Math.max(0, chance));

/**
 * The chance of winning at the start of a turn, for every pair of places. Place 0 is a player not
 * on the board, and place `n + 1` one whose total is at level `n`, which is `n` steps.
 */
export class Duel {
  /** A bound on how far the cut-offs and the tolerance can have moved any chance; 1 if it never came to rest. */
  error = 0;
  readonly goal: number;
  readonly span: number;

  readonly #chances: Float64Array;
  readonly #places: number;
  readonly #first: number;
  readonly #table: Table;
  readonly #stakes: Stakes;
  readonly #guards: { mayBank: Uint8Array; free: number; costs: Costs | undefined }[] = [];
  /** By the rival's place, then by level and stand: one's own total changes only what a farkle is worth. */
  readonly #banksBelow: Float64Array[] = [];
  readonly #leastFarkle: number;
  readonly #stalls = new Set<number>();
  /** Of the last turn worked out: how its chance falls as the rival's rises, and what was cut off. */
  #slope = 0.5;
  #doubt = 0.5;
  /** Comparisons since the last pause. */
  #effort = 0;

  constructor(readonly race: Race) {
    const { plan, target, cut, setbacks } = race;
    [this.goal, this.span] = levelsOf(plan);
    this.#places = this.span + 1;
    this.#first = 'meld' in plan.menus.rules.settings ? 0 : 1;
    this.#chances = new Float64Array(this.#places ** 2).fill(0.5);
    this.#table = new Table(plan);
    this.#leastFarkle = setbacks ? 0 : Math.min(...plan.rolls.map(({ farkle }) => farkle));
    this.#stakes = {
      rows: 0,
      beyond: 0.5,
      banked: new Float64Array(cut.rows + plan.reach + 1),
      mayBank: new Uint8Array(0),
      nothing: 0.5,
      counted: target.exact ? 'both' : 'nothing',
      costly: undefined,
      gamble: undefined,
      banksBelow: undefined,
    };
  }

  placeOf(level: number, onBoard: boolean): number {
    return onBoard || this.#first ? level + 1 : 0;
  }

  /** For the player whose turn begins. */
  chance(place: number, rival: number): number {
    return this.#chances[place * this.#places + rival]!;
  }

  /** Whether, with best play, neither of these two ever banks again. */
  stalls(place: number, rival: number): boolean {
    return this.#stalls.has(Math.min(place, rival) * this.#places + Math.max(place, rival));
  }

  /** For a player who knocks at this level. */
  knocking(level: number, rival: number): number {
    const { chase, plan } = this.race;
    if (!isChased(plan.menus.rules)) return 1;
    return 1 - chase((level - Math.max(0, rival - 1)) * plan.step, rival > 0);
  }

  /** For the player whose turn has ended in this place. */
  settled(place: number, rival: number): number {
    if (place > this.span) return this.knocking(place - 1, rival);
    const playingOn = 1 - this.#chances[rival * this.#places + place]!;
    return place > this.goal ? Math.max(playingOn, this.knocking(place - 1, rival)) : playingOn;
  }

  *solving(): Work<this> {
    const { plan, cut, setbacks, target } = this.race;
    const { rules } = plan.menus;
    const opening = openingFor(rules, 2);
    for (let place = 0; place < this.#places; place++) {
      const standing = { total: Math.max(0, place - 1) * plan.step, onBoard: place > 0 };
      const mayBank = bankable(rules, plan, standing, cut.rows + plan.reach + 1);
      const costs = setbacks ? farkleCosts(withHeadStart(opening, standing), plan) : undefined;
      this.#guards.push({ mayBank, free: freeFrom(plan, mayBank), costs });
      // Keeps that pay nothing make a row's first figures too low to be remembered.
      if (!setbacks && !hasConditions(rules) && !target.exact && !plan.level) {
        const cells = (this.span + cut.rows + plan.reach + 1) * plan.width;
        this.#banksBelow.push(new Float64Array(cells).fill(-1));
      }
      yield 0;
    }
    // A setback leads to pairs not yet solved, so the whole race is gone over until it rests.
    for (let pass = 0, done = 0; pass < MOST_PASSES; pass++) {
      const moved = yield* this.#pass(pass > 0, done, setbacks ? 0 : 1);
      if (!setbacks || moved < AT_REST) return this;
      done = Math.max(done, clamp(Math.log(moved) / Math.log(AT_REST)));
    }
    this.error = 1;
    return this;
  }

  /** Banking only raises a total, so pairs are taken by falling sum. Gives the largest change. */
  *#pass(again: boolean, done: number, stretch: number): Work<number> {
    const [first, last] = [this.#first, this.span];
    let moved = 0;
    this.error = 0;
    this.#stalls.clear();
    for (let sum = 2 * last; sum >= 2 * first; sum--) {
      let doubt = 0;
      // Pairs far from the target have longer turns: this is the share of all their rows done.
      const gone = 2 - sum / last;
      const progress =
        done + stretch * (gone < 1 ? gone ** 3 / 3 : gone ** 2 - gone ** 3 / 3 - 1 / 3);
      for (let one = Math.max(first, sum - last); 2 * one <= sum; one++) {
        const other = sum - one;
        const [was, rivalWas] = [this.chance(one, other), this.chance(other, one)];
        if (!again) this.#guess(one, other);
        doubt = Math.max(doubt, yield* this.#solvePair(one, other, progress));
        moved = Math.max(moved, Math.abs(this.chance(one, other) - was));
        moved = Math.max(moved, Math.abs(this.chance(other, one) - rivalWas));
      }
      this.error += doubt;
    }
    return moved;
  }

  #guess(one: number, other: number): void {
    const near = (place: number, rival: number): number => {
      const [up, rivalUp] = [Math.min(place + 1, this.span), Math.min(rival + 1, this.span)];
      const corner = this.chance(up, rivalUp);
      if (up === place || rivalUp === rival) return corner;
      return clamp(this.chance(up, rival) + this.chance(place, rivalUp) - corner);
    };
    this.#set(one, other, near(one, other), near(other, one));
  }

  #set(one: number, other: number, chance: number, rivalChance: number): void {
    this.#chances[one * this.#places + other] = chance;
    this.#chances[other * this.#places + one] = rivalChance;
  }

  /**
   * Each player's chance hangs on the other's, through a farkle, and in a straight line while their
   * choices stay the same. So the two lines are crossed until the choices do. Gives the doubt left.
   */
  *#solvePair(one: number, other: number, progress: number): Work<number> {
    for (let tries = 1; ; tries++) {
      if ((this.#effort += 2 * this.#stakes.rows * this.race.plan.effort) > EFFORT_PER_SLICE) {
        this.#effort = 0;
        yield progress;
      }
      const [x0, y0] = [this.chance(one, other), this.chance(other, one)];
      const x1 = this.#turn(one, other);
      const [a, doubt] = [this.#slope, this.#doubt];
      const y1 = one === other ? x1 : this.#turn(other, one);
      const b = this.#slope;
      const loop = 1 - a * b;
      // Neither will ever bank: a game that cannot end counts as shared.
      if (loop < 1e-12 && ((x0 === 0.5 && y0 === 0.5) || tries > 20)) {
        this.#stalls.add(one * this.#places + other);
        return 0;
      }
      let x = loop < 1e-12 ? 0.5 : clamp((x1 - a * (y1 + b * x0 - y0)) / loop);
      let y = loop < 1e-12 ? 0.5 : clamp(y1 - b * (x - x0));
      const step = Math.max(Math.abs(x - x0), Math.abs(y - y0));
      // Crossing can leap to and fro over a change of choice; half steps cannot.
      if (tries > 8) [x, y] = [(x + x0) / 2, (y + y0) / 2];
      this.#set(one, other, x, y);
      if (loop >= 1e-12 && (step <= this.race.tolerance || tries > 80))
        return step + (doubt + this.#doubt) / loop;
    }
  }

  /** How many rows of a turn are worth following. Notes the doubt that leaving the rest out brings. */
  #rowsToFollow(place: number, rival: number, nothing: number): number {
    const { plan, cut, target } = this.race;
    const level = Math.max(0, place - 1);
    this.#doubt = cut.chance;
    if (target.exact) {
      const room = Math.floor(target.points / plan.step) - level + 1;
      if (room <= cut.rows) this.#doubt = 0;
      return Math.min(room, cut.rows);
    }
    // Where a bank is this sure, the risk of one more roll outweighs all that it could add.
    const sure = 1 - Math.max(cut.chance, this.#leastFarkle * (1 - nothing));
    const first = Math.max(1, this.span - level, this.#guards[place]!.free);
    for (let row = first; row <= cut.rows; row++) {
      const worth = this.knocking(level + row, rival);
      if (worth < sure) continue;
      if (worth < 1) return row + plan.reach;
      this.#doubt = 0;
      return row;
    }
    return cut.rows;
  }

  /** One turn's best chance, with the rest of the table as it stands. */
  #turn(place: number, rival: number): number {
    const { plan, target } = this.race;
    const stakes = this.#stakes;
    const { banked } = stakes;
    const { mayBank, costs } = this.#guards[place]!;
    const level = Math.max(0, place - 1);
    const nothing = (banked[0] = this.settled(place, rival));
    const rows = this.#rowsToFollow(place, rival, nothing);
    for (let row = 1; row <= rows; row++) banked[row] = this.settled(level + row + 1, rival);
    stakes.rows = rows;
    stakes.beyond = target.exact ? nothing : banked[rows]!;
    stakes.nothing = nothing;
    stakes.mayBank = mayBank;
    stakes.banksBelow = this.#banksBelow[rival]?.subarray(level * plan.width);
    stakes.costly = weighCosts(costs, (points) =>
      this.settled(Math.min(place, Math.max(1, place + Math.round(points / plan.step))), rival),
    );
    const chance = this.#table.fill(stakes).roll(0, plan.dice, 0);
    this.#slope = nothing > 1 - this.chance(rival, place) ? 0 : this.#table.rolledShare;
    return chance;
  }
}
