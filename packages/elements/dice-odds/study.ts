import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { traits, type Rules } from '../../engine/index.ts';
import {
  odds,
  simulate,
  solve,
  turnProfile,
  type Odds,
  type Refusal,
  type Simulation,
  type Solution,
  type TurnProfile,
  type Work,
} from '../../solver/index.ts';
import { inSlices } from './slices.ts';

const GAMES = 1000;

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
  readonly odds: Finding<Odds>;
  readonly turn?: Finding<TurnProfile | undefined>;
  readonly sheet?: Finding<Solution | Refusal>;
  readonly #host: ReactiveControllerHost;
  /** By the number of players. */
  readonly #seated: Seated[] = [];
  #players: number;
  #stop?: () => void;

  constructor(host: ReactiveControllerHost, rules: Rules, players: number) {
    this.#host = host;
    this.rules = rules;
    this.#players = players;
    this.odds = finding(() => odds(rules));
    const { scoring, totals } = traits(rules);
    if (scoring === 'sheet') this.sheet = finding(() => solve(rules, { goal: 'game' }));
    else if (totals) this.turn = finding(() => turnProfile(rules));
  }

  get players(): number {
    return this.#players;
  }

  set players(players: number) {
    this.#players = players;
    this.hostConnected();
    this.#host.requestUpdate();
  }

  get seated(): Seated {
    const { rules, players } = this;
    const bots = Array<'quick'>(players).fill('quick');
    return (this.#seated[players] ??= {
      length:
        rules.ending.rounds === 'until called'
          ? undefined
          : finding(() => simulate(rules, { games: GAMES, bots, seed: 1 })),
      edge: players > 1 ? finding(() => solve(rules, { goal: 'win', players })) : undefined,
    });
  }

  /** The question in hand; undefined once all are answered. */
  get current(): Finding<unknown> | undefined {
    const { length, edge } = this.seated;
    return [this.odds, this.turn, this.sheet, length, edge].find(
      (each) => each?.state === 'working',
    );
  }

  hostConnected(): void {
    this.#stop?.();
    const { current } = this;
    if (!current) return;
    this.#stop = inSlices(current.work, {
      progress: (progress) => {
        current.progress = progress;
        this.#host.requestUpdate();
      },
      done: (failed) => {
        current.state = failed ? 'failed' : 'done';
        this.#host.requestUpdate();
        this.hostConnected();
      },
    });
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}
