import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Rules } from '../../language/index.ts';
import {
  during,
  odds,
  sheetTotals,
  simulate,
  solve,
  survey,
  turnProfile,
  type Odds,
  type Refusal,
  type Simulation,
  type Solution,
  type Survey,
  type TurnProfile,
  type Work,
} from '../../solver/index.ts';
import { inSlices } from './slices.ts';

const GAMES = 1000;
/** If so many games all last as long, the rules see to it, and more games would tell nothing. */
const FIRST_GAMES = 20;

function* lengthOf(rules: Rules, players: number): Work<Simulation | Refusal> {
  const bots = Array<'quick'>(players).fill('quick');
  const first = yield* during(0, 0.02, simulate(rules, { games: FIRST_GAMES, bots }));
  if ('code' in first || !first.rounds[1]) return first;
  return yield* during(0.02, 1, simulate(rules, { games: GAMES, bots }));
}

/** One question put to the solver. */
export interface Finding<T> {
  readonly work: Work<void>;
  state: 'working' | 'done' | 'failed';
  progress: number;
  answer?: T;
}

function finding<T>(ask: () => Work<T>): Finding<T> {
  function* work(): Work<void> {
    found.answer = yield* ask();
  }
  const found: Finding<T> = { work: work(), state: 'working', progress: 0 };
  return found;
}

interface Seated {
  readonly length?: Finding<Simulation | Refusal>;
  readonly edge?: Finding<Solution | Refusal>;
}

/** All that is worked out about one game, the quickest first, and only while the host is on the page. */
export class Study implements ReactiveController {
  readonly rules: Rules;
  readonly has: Survey;
  readonly odds: Finding<Odds>;
  readonly turn?: Finding<TurnProfile | undefined>;
  readonly sheet?: Finding<Solution | Refusal>;
  readonly totals?: Finding<number[]>;
  readonly #host: ReactiveControllerHost & Element;
  /** By the number of players. */
  readonly #seated: Seated[] = [];
  #players: number;
  #stop?: () => void;
  #seen = false;
  readonly #sight = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    this.#seen = true;
    this.#sight.disconnect();
    this.#resume();
  });

  constructor(host: ReactiveControllerHost & Element, rules: Rules, players: number) {
    this.#host = host;
    this.rules = rules;
    this.#players = players;
    this.odds = finding(() => odds(rules));
    this.has = survey(rules);
    if (this.has.goal === 'turn') this.turn = finding(() => turnProfile(rules));
    if (this.has.goal === 'game') {
      this.sheet = finding(() => solve(rules, { goal: 'game' }));
      this.totals = finding(() => sheetTotals(rules));
    }
  }

  get players(): number {
    return this.#players;
  }

  set players(players: number) {
    this.#players = players;
    this.#resume();
  }

  /** Whether the players' sheets have no bearing on each other, which is when a sheet is solved exactly. */
  get apart(): boolean {
    const solution = this.sheet?.answer;
    return !!solution?.ok && solution.exact;
  }

  get seated(): Seated {
    const { rules, players } = this;
    const seated = (this.#seated[players] ??= {
      length: this.has.endsItself ? finding(() => lengthOf(rules, players)) : undefined,
      edge: players > 1 ? finding(() => solve(rules, { goal: 'win', players })) : undefined,
    });
    return this.apart ? { length: seated.length } : seated;
  }

  /** The question in hand. The edge can take many seconds, so it waits for a reader to scroll here. */
  get current(): Finding<unknown> | undefined {
    const { length, edge } = this.seated;
    return [
      this.odds,
      this.turn,
      this.sheet,
      length,
      this.totals,
      this.#seen ? edge : undefined,
    ].find((each) => each?.state === 'working');
  }

  hostConnected(): void {
    if (!this.#seen) this.#sight.observe(this.#host);
    this.#resume();
  }

  hostDisconnected(): void {
    this.#sight.disconnect();
    this.#stop?.();
  }

  #resume(): void {
    this.#stop?.();
    this.#host.requestUpdate();
    const { current } = this;
    if (!current || !this.#host.isConnected) return;
    this.#stop = inSlices(current.work, {
      progress: (progress) => {
        current.progress = progress;
        this.#host.requestUpdate();
      },
      done: (failed) => {
        current.state = failed ? 'failed' : 'done';
        this.#resume();
      },
    });
  }
}
