import {
  jokerBonus,
  traits,
  type Dice,
  type Filled,
  type Rules,
  type SheetScoring,
} from '../../engine/index.ts';
import { during, type Work } from '../work.ts';
import { Grid, LANES, type Pass } from './grid.ts';
import { holdsOf, type Holds } from './holds.ts';
import { isUsed, Offers, paysFirstRolls, type Used } from './offers.ts';
import { Positions } from './positions.ts';
import { placeOf, subtotalAt, tracksOf } from './subtotals.ts';

export const rollsOf = (rules: Rules): number =>
  rules.keeping === 'nothing' ? 1 : (rules.rolls ?? rules.dice);

// About a millisecond of work with vectors, in rows read.
const READS_BETWEEN_YIELDS = 200_000;

/** The mean points still to come from every position of a sheet, with best play. */
export class Outlook {
  readonly #sheet: SheetScoring;
  readonly #rolls: number;
  /** Values are kept times this, so that the highest is always the best. */
  readonly #sign: number;
  readonly #holds: Holds;
  readonly #offers: Offers;
  readonly #positions: Positions;
  readonly #grid: Grid;
  readonly #passes: Record<'roll' | 'firstRoll' | 'choose', Pass>;
  /** Where the lanes of each set of used boxes start in `#toCome`. */
  readonly #starts: Int32Array;
  readonly #toCome: Float32Array;
  /** Taken off each lane while a turn is worked out: small numbers lose less to rounding. */
  readonly #base = new Float64Array(LANES);
  readonly #earns = new Float64Array(LANES);
  readonly #next = new Int32Array(LANES);
  readonly #paid = new Float64Array(LANES);
  /** For each track, each lane's subtotal. */
  readonly #subtotals: Float64Array[];

  private constructor(rules: Rules, sheet: SheetScoring, holds: Holds, offers: Offers) {
    this.#sheet = sheet;
    this.#rolls = rollsOf(rules);
    this.#sign = traits(rules).lowestWins ? -1 : 1;
    this.#holds = holds;
    this.#offers = offers;
    const tracks = tracksOf(sheet, (box) => offers.entries[box]!.map(({ points }) => points));
    const positions = (this.#positions = new Positions(sheet, tracks));
    this.#subtotals = tracks.map(() => new Float64Array(LANES));

    const steps = [...holds.roll, ...holds.firstRoll, ...holds.choose];
    const stored = steps.reduce((words, { sources }) => words + 3 + sources.length, 0);
    const drafted = 2 * holds.hands.length * (3 + sheet.boxes.length);
    const grid = (this.#grid = new Grid(offers.rows, stored + drafted));
    this.#passes = {
      roll: grid.store(holds.roll),
      firstRoll: grid.store(holds.firstRoll),
      choose: grid.store(holds.choose),
    };

    const starts = (this.#starts = new Int32Array(positions.full + 2));
    for (let used = 0; used <= positions.full; used++)
      starts[used + 1] = starts[used]! + positions.lanes(used);
    this.#toCome = new Float32Array(starts.at(-1)!);
  }

  static *of(rules: Rules, sheet: SheetScoring): Work<Outlook> {
    const holds = yield* during(0, 0.01, holdsOf(rules.sides, rules.dice));
    const asking = Offers.of(sheet, holds.hands, holds.rows);
    const outlook = new Outlook(rules, sheet, holds, yield* during(0.01, 0.03, asking));
    yield* during(0.03, 1, outlook.#solve());
    return outlook;
  }

  /** Fuller sheets first, since a turn always leads to one. */
  *#solve(): Work<void> {
    const { values } = this.#grid;
    const toCome = this.#toCome;
    const result = this.#holds.rowOf([]) * LANES;
    const reads = this.#holds.rows * 6 * this.#rolls;
    let sinceYield = Infinity;
    for (let used = this.#positions.full - 1; used >= 0; used--) {
      const open = this.#open(used);
      const stops = this.#stops(used, open);
      const start = this.#starts[used]!;
      const all = this.#starts[used + 1]! - start;
      for (let from = 0; from < all; from += LANES) {
        if ((sinceYield += reads) > READS_BETWEEN_YIELDS) {
          sinceYield = 0;
          yield 1 - (start + all - from) / toCome.length;
        }
        const lanes = Math.min(LANES, all - from);
        this.#enter(used, open, from, lanes);
        this.#playTurn(stops, lanes);
        for (let lane = 0; lane < lanes; lane++)
          toCome[start + from + lane] = values[result + lane]! + this.#base[lane]!;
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

  /** Fills the row of each way to fill an open box: its points, and all that is to come after it. */
  #enter(used: Used, open: readonly number[], from: number, lanes: number): void {
    const { values } = this.#grid;
    const { joker } = this.#sheet;
    const sign = this.#sign;
    const toCome = this.#toCome;
    const base = this.#base;
    const earns = this.#earns;
    const next = this.#next;
    const paid = this.#paid;
    this.#readLanes(used, from, lanes);
    let based = false;
    for (const box of open) {
      const start = this.#starts[used | (1 << box)]!;
      const moves = box === joker?.box || this.#positions.tracks.some((track) => track.has(box));
      for (let lane = 0; lane < lanes; lane++) {
        next[lane] = from + lane;
        paid[lane] = 0;
      }
      for (const entry of this.#offers.entries[box]!) {
        if (moves) this.#follow(used, box, entry.points, lanes);
        if (!based)
          for (let lane = 0; lane < lanes; lane++) base[lane] = toCome[start + next[lane]!]!;
        based = true;
        const { points } = entry;
        const bonus = entry.joker ? joker!.bonus : 0;
        for (let lane = 0, at = entry.row * LANES; lane < lanes; lane++, at++) {
          const now = points + paid[lane]! + bonus * earns[lane]!;
          values[at] = sign * now + toCome[start + next[lane]!]! - base[lane]!;
        }
      }
    }
  }

  /** Works out the subtotals that each lane stands for, and whether its jokers earn a bonus. */
  #readLanes(used: Used, from: number, lanes: number): void {
    const { tracks } = this.#positions;
    for (let lane = 0; lane < lanes; lane++) {
      let rest = from + lane;
      for (let nth = 0; nth < tracks.length; nth++) {
        const span = tracks[nth]!.span(used);
        this.#subtotals[nth]![lane] = subtotalAt(span, rest % span.size);
        rest = (rest / span.size) | 0;
      }
      this.#earns[lane] = rest;
    }
  }

  /** Works out the lane that these points in this box lead to, and the bonuses on the way. */
  #follow(used: Used, box: number, points: number, lanes: number): void {
    const { tracks } = this.#positions;
    const next = this.#next;
    const paid = this.#paid;
    const opens =
      box === this.#sheet.joker?.box &&
      jokerBonus(this.#sheet, Array<number>(box + 1).fill(points));
    for (let lane = 0; lane < lanes; lane++) {
      next[lane] = opens ? 1 : this.#earns[lane]!;
      paid[lane] = 0;
    }
    for (let nth = tracks.length - 1; nth >= 0; nth--) {
      const track = tracks[nth]!;
      const span = track.span(used | (1 << box));
      const subtotals = this.#subtotals[nth]!;
      const added = track.has(box) ? Math.max(0, points) : 0;
      for (let lane = 0; lane < lanes; lane++) {
        next[lane] = next[lane]! * span.size + placeOf(span, subtotals[lane]! + added);
        paid[lane]! += track.pays(subtotals[lane]!, added);
      }
    }
  }

  /** Any bonus for reaching 0 is paid with the first box. */
  #opening(used: Used): number {
    const due = this.#sheet.bonuses.filter(({ reaches }) => !used && reaches <= 0);
    return due.reduce((all, { points }) => all + points, 0);
  }

  /** The mean points to come, between turns. */
  toCome(filled: Filled): number {
    const { used, lane } = this.#positions.of(filled);
    return this.#sign * this.#toCome[this.#starts[used]! + lane]! + this.#opening(used);
  }

  /** The mean points to come on holding some dice and rolling the rest, with so many rolls left. */
  holding(filled: Filled, rollsLeft: number): (held: Dice) => number {
    const { used, lane } = this.#positions.of(filled);
    const grid = this.#grid;
    const open = this.#open(used);
    this.#enter(used, open, lane, 1);
    grid.best(this.#stops(used, open)[0], 1);
    grid.sum(this.#passes.roll, 1);
    for (let nth = 1; nth < rollsLeft; nth++) {
      grid.best(this.#passes.choose, 1);
      grid.sum(this.#passes.roll, 1);
    }
    const opening = this.#opening(used);
    return (held) =>
      this.#sign * (grid.values[this.#holds.rowOf(held) * LANES]! + this.#base[0]!) + opening;
  }
}
