import type { Event } from '../../engine/index.ts';
import type { Referee, Step } from '../../referee/index.ts';
import { narrate, sumUp } from '../wording/index.ts';

/** What a table has to say about its game: on the mat, in the log, and aloud. */
export class Commentary {
  /** A paragraph for each turn. */
  readonly log = [''];
  /** The latest happenings, as the mat shows them. */
  news = '';

  readonly #match: Referee;
  #unspoken: Event[] = [];
  #turns: string[] = [];
  #praise = '';

  constructor(match: Referee) {
    this.#match = match;
    for (const step of match.steps.slice()) this.#write(step);
  }

  /** Takes in a move that has just been shown. One that `follows` on does not hide the last news. */
  add(step: Step, follows: boolean): void {
    const banked = step.events.some(({ type }) => type === 'bank');
    const earlier = this.#praise || (follows && !banked ? this.news : '');
    this.#praise = '';
    this.#write(step);
    this.#unspoken.push(...step.events);
    this.news = `${earlier} ${this.news}`.trim();
  }

  /** Goes before the news of the next move. */
  praise(text: string): void {
    this.#turns.push((this.#praise = text));
  }

  /** Rounds off what has happened since it was last asked: a bot's turn in short, a person's in full. */
  roundOff(bot: boolean): void {
    this.#turns.push((bot ? sumUp : narrate)(this.#unspoken.splice(0), this.#match.rules));
    // However much was skipped, one lap of the table is enough to hear.
    this.#turns.splice(0, this.#turns.length - this.#match.players.length - 1);
  }

  /** What has been rounded off and not yet spoken. */
  speech(): string {
    return this.#turns.splice(0).join(' ').trim();
  }

  #write({ entry, events }: Step): void {
    const { log } = this;
    const { rules } = this.#match;
    const told = events.filter(({ type }) => type !== 'turn');
    const text = 'note' in entry ? entry.note : narrate(told, rules);
    log[log.length - 1] += `${text} `;
    if (told.length < events.length) log.push('');
    // The dice show the roll, so it is told only if nothing came of it; the banner shows who won.
    const rest = narrate(
      told.filter((event) => event.type !== 'roll' && (event.type !== 'over' || event.line)),
      rules,
    );
    this.news = 'note' in entry ? text : rest || (told.length < events.length ? text : '');
  }
}
