import type { LitElement, ReactiveController } from 'lit';
import type { Rules } from '../../language/index.ts';
import * as solver from '../../solver/index.ts';
import type { Odds, Refusal, Simulation, Solution, TurnProfile, Work } from '../../solver/index.ts';
import { Job } from './job.ts';
import { Trial } from './trial.ts';

const GAMES = 1000;
/** If so many games all last as long, the rules see to it, and more games would tell nothing. */
const FIRST_GAMES = 20;
/** Where the bots ponder, games are slow, and fewer are played: some ten seconds' worth. */
const MOST_EFFORT = 500_000;

function* unlessRefused<T extends object>(work: Work<T | Refusal>): Work<T | undefined> {
  const answer = yield* work;
  return 'code' in answer ? undefined : answer;
}

function* lengthOf(rules: Rules, players: number): Work<Simulation | undefined> {
  const bots = Array<'quick'>(players).fill('quick');
  const playing = (games: number): Work<Simulation | undefined> =>
    unlessRefused(solver.simulate(rules, { games, bots }, MOST_EFFORT));
  if (solver.survey(rules).setLength) return yield* playing(1);
  const first = yield* solver.during(0, 0.02, playing(FIRST_GAMES));
  const more = first?.rounds[1] && first.games === FIRST_GAMES;
  return more ? yield* solver.during(0.02, 1, playing(GAMES)) : first;
}

/** The numbers of players to offer: the fewest that make a contest, and a few more. */
function tableSizes(rules: Rules): number[] {
  const { max = Infinity } = rules.players;
  const fewest = solver.usualPlayers(rules);
  return [0, 1, 2, 3, 4]
    .map((more) => fewest + more)
    .filter((players) => players <= Math.min(max, Math.max(6, fewest)));
}

/** A question that the game may not raise, and that the solver may have no answer to. */
export type Finding<T> = Job<T | undefined> | undefined;

interface Seated {
  readonly length?: Finding<Simulation>;
  readonly edge?: Finding<Solution>;
}

/** All that is worked out about one game, the quickest first, and only while the host is on the page. */
export class Study implements ReactiveController {
  readonly rules: Rules;
  readonly has: solver.Survey;
  readonly tableSizes: readonly number[];
  players: number;
  readonly odds: Job<Odds>;
  readonly turn: Finding<TurnProfile>;
  readonly sheet: Finding<Solution>;
  readonly totals: Finding<number[]>;

  readonly #host: LitElement;
  /** By the number of players. */
  readonly #seated: Seated[] = [];
  #running?: Job;
  #trial?: Trial;
  #seen = false;
  readonly #sight = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    this.#seen = true;
    this.#sight.disconnect();
    this.#resume();
  });

  /** It is for so many `players`, if the rules allow that. */
  constructor(host: LitElement, rules: Rules, players = 0) {
    this.rules = rules;
    this.has = solver.survey(rules);
    this.tableSizes = tableSizes(rules);
    this.players = this.tableSizes.includes(players) ? players : this.tableSizes[0]!;
    this.odds = this.#job(solver.odds(rules));
    if (this.has.goal === 'turn') this.turn = this.#job(solver.turnProfile(rules));
    if (this.has.goal === 'game') {
      this.sheet = this.#solving({ goal: 'game' });
      this.totals = this.#job(solver.sheetTotals(rules));
    }
    (this.#host = host).addController(this);
  }

  /** Whether the players' sheets have no bearing on each other, which is when a sheet is solved exactly. */
  get apart(): boolean {
    return !!this.sheet?.answer?.exact;
  }

  get seated(): Seated {
    const { rules, players } = this;
    const seated = (this.#seated[players] ??= {
      length: this.has.endsItself ? this.#job(lengthOf(rules, players)) : undefined,
      edge: players > 1 ? this.#solving({ goal: 'win', players }) : undefined,
    });
    return this.apart ? { length: seated.length } : seated;
  }

  /** The question in hand. The edge can take many seconds, so it waits for a reader to scroll here. */
  get current(): Job | undefined {
    const { odds, turn, sheet, totals, seated } = this;
    const jobs = [odds, turn, sheet, seated.length, totals, this.#seen ? seated.edge : undefined];
    return jobs.find((job) => job?.state === 'working');
  }

  /** It must wait for the odds. */
  get trial(): Trial {
    return (this.#trial ??= new Trial(this.#host, this.rules, this));
  }

  readonly seat = (players: number): void => {
    this.players = players;
    this.#resume();
  };

  hostConnected(): void {
    if (!this.#seen) this.#sight.observe(this.#host);
    this.#trial?.resume();
    this.#resume();
  }

  hostDisconnected(): void {
    this.#sight.disconnect();
    this.#trial?.stop();
    this.#running?.stop();
  }

  end(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
  }

  #job<T>(work: Work<T>): Job<T> {
    return new Job(work, () => this.#resume());
  }

  #solving(options: solver.SolveOptions): Finding<Solution> {
    return this.#job(unlessRefused(solver.solve(this.rules, options)));
  }

  #resume(): void {
    this.#running?.stop();
    if (this.#host.isConnected) this.#running = this.current?.start();
    this.#host.requestUpdate();
  }
}
