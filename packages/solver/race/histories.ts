// How a turn's end changes a player. The engine plays each ending, and the race looks at the result.
import {
  mover,
  play,
  sum,
  type Move,
  type Player,
  type Rule,
  type State,
} from '../../engine/index.ts';
import { MELDED } from '../../language/index.ts';
import type { Plan } from '../lines/plan.ts';
import { aboutToRoll, openingFor } from '../staging.ts';
import { bearingOf, endingRules, grows, steadyFrom } from './model.ts';

/** All that matters of a player but the total. */
export interface History {
  readonly id: number;
  /** Those that last from turn to turn, and have a bearing on the race. */
  readonly counters: Player['counters'];
  /** Always 0, unless the seats are told apart. */
  readonly seat: number;
  readonly onBoard: boolean;
}

/** A total is held as its level: the number of the plan's steps. */
export interface Place {
  readonly history: History;
  readonly level: number;
}

/** Where a kind of farkle leaves the player. */
export interface Farkle extends Place {
  readonly menu: number;
  readonly chance: number;
}

export class Histories {
  readonly all: History[] = [];
  /** A line that took a total to a point between two levels. */
  offLevel: string | undefined;
  /** The counts that are held at their most while their amounts would go on changing. */
  readonly capped: readonly string[];
  readonly seats: number;
  readonly followed: readonly Rule[];

  /** The most that each counter is followed to. */
  readonly #most = new Map<string, number>();
  readonly #opening: State;
  readonly #plays: boolean;
  readonly #byKey = new Map<string, History>();
  readonly #farkles: Map<number, readonly Farkle[]>[] = [];
  readonly #stopped: History[][] = [[], []];
  /** By seat, and by history: advice asks for these at every move. */
  readonly #first: History[] = [];
  readonly #onBoard: History[] = [];
  readonly #kinds;

  /**
   * Counts go `further` past the time from which their lines fire. Without it, no line about
   * farkles is followed.
   */
  constructor(
    readonly plan: Plan,
    further?: number,
    bySeat = plan.menus.rules.settings['last round'] === 'finish the round',
  ) {
    const { rules, all: menus } = plan.menus;
    const followed = (this.followed = further === undefined ? [] : endingRules(rules));
    const bearing = bearingOf(rules);
    this.#plays = followed.some(({ line }) => line);
    const live = this.#plays ? bearing.live : new Set([MELDED.name]);
    for (const { name, each, shared } of rules.counters)
      if (!each && !shared && live.has(name)) this.#most.set(name, Infinity);
    for (const rule of followed)
      if (rule.tally)
        this.#most.set(rule.tally, steadyFrom(rule.if) - 1 + (grows(rule) ? further! : 0));
    this.capped = followed.filter(grows).map(({ tally }) => tally!);
    this.seats = bySeat ? 2 : 1;
    // With no guards, and no line that asks a question, every ending can be played at once.
    this.#opening = openingFor(
      { ...rules, bankGuards: [], rules: this.#plays ? bearing.rules : [] },
      2,
    );
    this.#kinds = menus.flatMap(({ dice, first, offers }, menu) =>
      offers.flatMap(({ chance, options, wins, sample }) =>
        options.length || (wins && plan.rolls[menu]!.wins)
          ? []
          : { menu, chance, dice, first, sample },
      ),
    );
  }

  of(given: Player['counters'], seat: number): History {
    const kept = [...this.#most].map(([name, most]) => [name, Math.min(most, given[name] ?? 0)]);
    const key = `${seat % this.seats} ${kept}`;
    if (!this.#byKey.has(key)) {
      const counters = Object.fromEntries(kept) as Player['counters'];
      const onBoard = !!(counters[MELDED.name] ?? 1);
      this.#byKey.set(key, { id: this.all.length, counters, seat: seat % this.seats, onBoard });
      this.all.push(this.#byKey.get(key)!);
    }
    return this.#byKey.get(key)!;
  }

  /** Whether these two can sit at one table. */
  meet(one: History, other: History): boolean {
    return this.seats === 1 || one.seat !== other.seat;
  }

  /** How far the counts that are held at a most have got. */
  counted({ counters }: History): number {
    return sum(this.capped.map((name) => counters[name]!));
  }

  first(seat: number): History {
    return (this.#first[seat] ??= this.of(mover(this.#opening).counters, seat));
  }

  onBoard({ id, counters, seat }: History): History {
    return (this.#onBoard[id] ??= this.of({ ...counters, [MELDED.name]: 1 }, seat));
  }

  /** After a bank; or with no `points`, after a turn that ends with nothing but is no farkle. */
  stopped(history: History, points: 0 | 1): History {
    return (this.#stopped[points]![history.id] ??= this.#stop(history, points));
  }

  farkles(history: History, level: number): readonly Farkle[] {
    const known = (this.#farkles[history.id] ??= new Map());
    if (!known.has(level)) {
      const before = this.#stateAt(history, level);
      const farkles = this.#kinds.map(({ menu, chance, dice, first, sample }): Farkle => {
        if (!this.#plays) return { menu, chance, history, level };
        const roll = { type: 'roll', faces: sample } as const;
        const after = this.#after(aboutToRoll(before, dice, first), roll, history);
        return { menu, chance, history: after.history, level: after.level };
      });
      known.set(level, farkles);
    }
    return known.get(level)!;
  }

  #stop(history: History, points: number): History {
    if (!this.#plays) return points ? this.onBoard(history) : history;
    const before = this.#stateAt(history, 0);
    if (!points) return this.#after(before, { type: 'write', points }, history).history;
    const kept = aboutToRoll(before, 1, false);
    const turn = { ...kept.turn, phase: 'kept', points: this.plan.step } as const;
    return this.#after({ ...kept, turn }, { type: 'bank' }, history).history;
  }

  #stateAt({ counters }: History, level: number): State {
    const player = mover(this.#opening);
    const total = level * this.plan.step;
    const changed = { ...player, total, counters: { ...player.counters, ...counters } };
    return { ...this.#opening, players: this.#opening.players.with(0, changed) };
  }

  #after(state: State, move: Move, { seat }: History): Place {
    const result = play(state, move);
    if (!result.ok) throw new Error(`The race could not end a turn: ${result.reason.code}`);
    const { total, counters } = result.state.players[0]!;
    const { step } = this.plan;
    for (const event of result.events)
      if (event.type === 'change' && event.points % step) this.offLevel ??= event.line;
    return { history: this.of(counters, seat), level: Math.round(total / step) };
  }
}
