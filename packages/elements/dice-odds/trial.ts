import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import { fairDice, rollDice, type Dice } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { questionsOf, type Odds, type Question } from '../../solver/index.ts';
import {
  commonWords,
  decimal,
  oddsWords as words,
  percent,
  say,
  withArticle,
  type Value,
} from '../../wording/index.ts';
import { diceRow } from '../die/index.ts';
import { chooser, section } from './layout.ts';
import { diceOf } from './roll-sections.ts';
import { trialChart } from './trial-chart.ts';

const TIMES = 1000;
const ROLLS_A_FRAME = 20;
const FRAME_MS = 30;
/** Two dice of eight sides. */
const MOST_DRAWN = 64;

const everyRoll = (sides: Dice, dice: number): Dice[] =>
  dice ? everyRoll(sides, dice - 1).flatMap((some) => sides.map((face) => [...some, face])) : [[]];

/** For teaching: one chance drawn whole where it is small, and tried out with many rolls. */
export class Trial implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #rules: Rules;
  #questions?: readonly Question[];
  #asked = 0;
  /** Two dice make a square, which is the easiest picture to read. */
  #dice = 2;
  /** How many of the first n rolls counted. */
  #counts = [0];
  #planned = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost, rules: Rules) {
    this.#host = host;
    this.#rules = rules;
  }

  hostConnected(): void {
    if (this.#rolling) this.#roll();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  get #rolling(): boolean {
    return this.#counts.length <= this.#planned;
  }

  #ask(asked: number, dice: number): void {
    clearTimeout(this.#timer);
    const { by } = this.#questions![asked]!;
    // A full house cannot be had with two dice, so a new question brings enough of them.
    const enough = diceOf(by).findLast((size) => by[size]!.value) ?? diceOf(by)[0]!;
    this.#dice = by[dice] && (asked === this.#asked || by[dice].value) ? dice : enough;
    this.#asked = asked;
    this.#counts = [0];
    this.#planned = 0;
    this.#host.requestUpdate();
  }

  #roll(): void {
    clearTimeout(this.#timer);
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const random = fairDice();
    const { counts } = this.#questions![this.#asked]!;
    for (let nth = 0; nth < ROLLS_A_FRAME * (still ? 5 : 1) && this.#rolling; nth++) {
      const roll = rollDice(this.#rules, this.#dice, random);
      this.#counts.push(this.#counts.at(-1)! + +counts(roll));
    }

    if (this.#rolling) this.#timer = setTimeout(() => this.#roll(), still ? 0 : FRAME_MS);
    if (!still || !this.#rolling) this.#host.requestUpdate();
  }

  #name({ asks, subject }: Question): Value {
    const name = words.trial.questions[asks];
    const aFarkle = withArticle(this.#rules.farkleWord);
    return typeof name === 'function' ? name({ subject, aFarkle }) : name;
  }

  #whole({ asks, counts, by }: Question): TemplateResult {
    const { sides } = this.#rules;
    const { trial } = words;
    const { ways, of, value, error } = by[this.#dice]!;
    const scores = asks === 'scores';
    const claim = {
      scores,
      count: Number(ways),
      ways: decimal(ways),
      of: decimal(of),
      chance: percent(value),
    };
    if (sides.length ** this.#dice > MOST_DRAWN)
      return html`<p class="claim">
        ${say((error === undefined ? trial.counted : trial.sampled)(claim))}
      </p>`;
    const rolls = everyRoll(sides, this.#dice);
    const columns = sides.length > 8 ? 5 : sides.length;
    return html`<p class="claim">${say(trial.drawn(claim))}</p>
      <ul
        class="rolls"
        aria-label=${say(trial.all)}
        .style=${`--_columns:${columns};--_dice:${this.#dice}`}
      >
        ${rolls.map((roll) =>
          counts(roll)
            ? html`<li class="hit">
                ${diceRow(roll, sides)}<span class="sr-only">${say(trial.hit({ scores }))}</span>
              </li>`
            : html`<li>${diceRow(roll, sides)}</li>`,
        )}
      </ul>`;
  }

  render(odds: Odds): unknown {
    if (!this.#questions) {
      this.#questions = questionsOf(this.#rules, odds);
      const { by } = this.#questions[0]!;
      if (!by[this.#dice]?.value) this.#dice = diceOf(by)[0]!;
    }
    const { trial } = words;
    const question = this.#questions[this.#asked]!;
    const chance = question.by[this.#dice]!.value;
    const sizes = diceOf(question.by)
      .reverse()
      .map((size) => [size, commonWords.dice({ count: size })] as const);
    const names = this.#questions.map((each, nth) => [nth, this.#name(each)] as const);
    const [hits, rolled] = [this.#counts.at(-1)!, this.#counts.length - 1];
    const tally = { hits, rolls: rolled, share: percent(hits / rolled), chance: percent(chance) };
    const rollMore = (): void => {
      this.#planned += TIMES;
      this.#roll();
    };
    return section(
      'trial',
      trial.title,
      html`<div class="row">
          ${chooser(trial.question, names, this.#asked, (asked) => this.#ask(asked, this.#dice))}
          ${sizes[1] && chooser(words.dice, sizes, this.#dice, (dice) => this.#ask(this.#asked, dice))}
        </div>
        <div class="halves">
          <div>${this.#whole(question)}</div>
          <div>
            <div class="row">
              <button class="primary" part="button" @click=${rollMore}>
                ${say((rolled ? trial.rollMore : trial.roll)({ times: TIMES }))}
              </button>
              ${rolled ? html`<span class="tally" aria-hidden="true">${say(trial.tally(tally))}</span>` : ''}
            </div>
            <p class="sr-only" role="status">
              ${rolled && !this.#rolling ? say(trial.result(tally)) : ''}
            </p>
            ${trialChart(this.#counts, this.#planned || TIMES, chance)}
          </div>
        </div>`,
    );
  }
}
