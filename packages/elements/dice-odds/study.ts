import type { LitElement, ReactiveController } from 'lit';
import type { Rules } from '../../language/index.ts';
import { survey, usualPlayers, type Survey, type Topic } from '../../solver/index.ts';
import { lineRow } from '../../wording/index.ts';
import { Inquiry } from './inquiry.ts';
import type { Progress } from './job.ts';
import { recall, remember, type Answers } from './memory.ts';
import { Trial } from './trial.ts';

/** Printing waits for nothing, so it is held up for this long at most. */
const PRINT_MS = 4000;

/** The numbers of players to offer: the fewest that make a contest, and a few more. */
function tableSizes(rules: Rules): number[] {
  const { max = Infinity } = rules.players;
  const fewest = usualPlayers(rules);
  return [0, 1, 2, 3, 4]
    .map((more) => fewest + more)
    .filter((players) => players <= Math.min(max, Math.max(6, fewest)));
}

/** A question that the game may not raise, and that the solver may have no answer to. */
export type Finding<T> = Progress<T | undefined> | undefined;

/** All that is worked out about one game, the quickest first, once the host has come near the screen. */
export class Study implements ReactiveController {
  readonly rules: Rules;
  readonly has: Survey;
  readonly tableSizes: readonly number[];
  players: number;
  readonly odds: Inquiry<'odds'>;
  readonly turn?: Inquiry<'turn'>;
  readonly sheet?: Inquiry<'sheet'>;
  readonly totals?: Inquiry<'totals'>;
  readonly strategy?: Inquiry<'strategy'>;

  readonly #host: LitElement;
  /** By topic and number of players. */
  readonly #inquiries = new Map<string, Inquiry>();
  readonly #rows = new Map<string, ReturnType<typeof lineRow>>();
  /** Absent until storage has answered. */
  #known?: Answers;
  #running?: Inquiry;
  #trial?: Trial;
  #oddsDrawn = false;
  #trialDue?: ReturnType<typeof setTimeout>;
  /** Undefined until the first look. */
  #near?: boolean;
  readonly #sight = new IntersectionObserver(
    (sightings) => {
      this.#near ||= sightings.some(({ isIntersecting }) => isIntersecting);
      this.#resume();
    },
    { rootMargin: '50%' },
  );

  /** It is for so many `players`, if the rules allow that. */
  constructor(host: LitElement, rules: Rules, players = 0) {
    this.rules = rules;
    this.has = survey(rules);
    this.tableSizes = tableSizes(rules);
    this.players = this.tableSizes.includes(players) ? players : this.tableSizes[0]!;
    this.odds = this.#inquiry('odds');
    if (this.has.goal === 'turn') this.turn = this.#inquiry('turn');
    if (this.has.scoringLines) this.strategy = this.#inquiry('strategy');
    if (this.has.goal === 'game') {
      this.sheet = this.#inquiry('sheet');
      this.totals = this.#inquiry('totals');
    }
    void recall(rules).then((known) => {
      this.#known = known;
      this.#resume();
    });
    (this.#host = host).addController(this);
  }

  /** Whether every seat is known to have the same average, since each fills a sheet of their own. */
  get apart(): boolean {
    return this.has.sheetsApart && !!this.sheet?.answer?.exact;
  }

  get seated(): { length?: Inquiry<'length'>; edge?: Inquiry<'edge'> } {
    const { players } = this;
    return {
      length: this.has.endsItself ? this.#inquiry('length', players) : undefined,
      edge: players > 1 && !this.apart ? this.#inquiry('edge', players) : undefined,
    };
  }

  get solving(): boolean {
    return this.#near !== false && !!this.#next;
  }

  /** It must wait for the odds. Drawing both for the first time would hold the page too long. */
  get trial(): Trial | undefined {
    if (!this.#oddsDrawn && this.solving) return undefined;
    return (this.#trial ??= new Trial(this.#host, this.rules, this));
  }

  get #next(): Inquiry | undefined {
    const { odds, turn, sheet, totals, strategy, seated } = this;
    const inOrder = [odds, turn, sheet, seated.length, totals, seated.edge, strategy];
    return inOrder.find((inquiry) => inquiry?.state === 'working');
  }

  /** A line's row on the rule card. It is slow to find, and is drawn again at each step of progress. */
  rowOf(line: string): ReturnType<typeof lineRow> {
    if (!this.#rows.has(line)) this.#rows.set(line, lineRow(line, this.rules));
    return this.#rows.get(line)!;
  }

  readonly seat = (players: number): void => {
    this.players = players;
    this.#resume();
  };

  /** Works out what it can at once, for a page that is about to be printed. */
  hurry(): void {
    const until = performance.now() + PRINT_MS;
    while (this.#next && performance.now() < until) this.#next.hurry(until);
    this.#oddsDrawn = true;
    this.#resume();
  }

  hostConnected(): void {
    this.#sight.observe(this.#host);
    this.#trial?.resume();
    this.#resume();
  }

  hostUpdated(): void {
    if (this.#oddsDrawn || !this.odds.answer) return;
    this.#oddsDrawn = true;
    this.#trialDue = setTimeout(() => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#sight.disconnect();
    clearTimeout(this.#trialDue);
    this.#trial?.stop();
    this.#run(undefined);
  }

  end(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
    this.#near = false;
  }

  #inquiry<On extends Topic>(topic: On, players = 0): Inquiry<On> {
    const name = `${topic} ${players}`;
    if (!this.#inquiries.has(name))
      this.#inquiries.set(
        name,
        new Inquiry({ rules: this.rules, topic, players }, () => this.#resume()),
      );
    const inquiry = this.#inquiries.get(name)!;
    this.#compare(name, inquiry);
    return inquiry as Inquiry<On>;
  }

  /** Whichever of the two has the answer gives it to the other. */
  #compare(name: string, inquiry: Inquiry): void {
    const known = this.#known;
    if (known?.[name]) inquiry.take({ state: 'done', progress: 1, answer: known[name].answer });
    else if (known && inquiry.state === 'done') {
      known[name] = { answer: inquiry.answer };
      remember(this.rules, known);
    }
  }

  #run(inquiry: Inquiry | undefined): void {
    if (inquiry === this.#running) return;
    this.#running?.stop();
    (this.#running = inquiry)?.start();
  }

  #resume(): void {
    for (const [name, inquiry] of this.#inquiries) this.#compare(name, inquiry);
    this.#run(this.#host.isConnected && this.#near && this.#known ? this.#next : undefined);
    this.#host.requestUpdate();
  }
}
