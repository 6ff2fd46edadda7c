import type { Event } from '../engine/index.ts';
import { narrate, sayAll, sumUp, type Value } from '../wording/index.ts';
import type { Referee } from './referee.ts';
import type { Step } from './steps.ts';

/** What a table has to say about its game: on the mat, in the log, and aloud. */
export class Commentary {
  /** A paragraph for each turn. */
  readonly log = [''];
  /** The latest happenings, as the mat shows them. */
  news: Value[] = [];

  readonly #referee: Referee;
  readonly #unspoken: Event[] = [];
  readonly #turns: Value[][] = [];
  #praise: Value | undefined;

  constructor(referee: Referee) {
    this.#referee = referee;
    for (const step of referee.steps.slice()) this.#write(step);
  }

  /** Takes in the latest move, once it is shown. One that `follows` on does not hide the last news. */
  add(follows: boolean): void {
    const { steps } = this.#referee;
    const step = steps.at(steps.length - 1);
    const banked = step.events.some(({ type }) => type === 'bank');
    const earlier = this.#praise ? [this.#praise] : follows && !banked ? this.news : [];
    this.#praise = undefined;
    this.#write(step);
    this.#unspoken.push(...step.events);
    this.news.unshift(...earlier);
  }

  /** Goes before the news of the next move. */
  praise(praise: Value): void {
    this.#turns.push([(this.#praise = praise)]);
  }

  /** Rounds off what has happened since it was last asked: a bot's turn in short, a person's in full. */
  roundOff(bot: boolean): void {
    const { rules, players } = this.#referee;
    this.#turns.push((bot ? sumUp : narrate)(this.#unspoken.splice(0), rules));
    // However much was skipped, one lap of the table is enough to hear.
    this.#turns.splice(0, this.#turns.length - players.length - 1);
  }

  /** What has been rounded off and not yet spoken. */
  speech(): Value[] {
    return this.#turns.splice(0).flat();
  }

  #write({ entry, events }: Step): void {
    const { log } = this;
    const { rules } = this.#referee;
    const told = events.filter(({ type }) => type !== 'turn');
    const passes = told.length < events.length;
    const all = 'note' in entry ? [entry.note] : narrate(told, rules);
    log[log.length - 1] += `${sayAll(all)} `;
    if (passes) log.push('');
    // The dice show the roll, so it is told only if nothing came of it; the banner shows who won.
    const rest = narrate(
      told.filter((event) => event.type !== 'roll' && (event.type !== 'over' || event.line)),
      rules,
    );
    this.news = !rest[0] && (passes || 'note' in entry) ? all : rest;
  }
}
