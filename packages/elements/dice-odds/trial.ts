import { html, type LitElement, type TemplateResult } from 'lit';
import { fairDice, type Dice } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { questionsOf, thrower, type Question } from '../../solver/index.ts';
import {
  aFarkle,
  decimal,
  lineWords,
  named,
  oddsWords,
  percent,
  say,
  type Value,
} from '../../wording/index.ts';
import { chooser } from '../base/index.ts';
import { diceRow } from '../die/index.ts';
import { diceOf, section, soManyDice, startNote, type Known } from './layout.ts';
import { starred } from './tables.ts';
import { trialChart } from './trial-chart.ts';

const words = oddsWords.trial;

const TIMES = 1000;
const ROLLS_A_FRAME = 20;
const FRAME_MS = 30;
/** Two dice of eight sides. */
const MOST_DRAWN = 64;

const everyRoll = (sides: Dice, dice: number): Dice[] =>
  dice ? everyRoll(sides, dice - 1).flatMap((some) => sides.map((face) => [...some, face])) : [[]];

/** What the odds claim, with every roll drawn if they are few. */
function claim(
  { asks, counts, by }: Question,
  dice: number,
  sides: Dice,
  even: boolean,
): TemplateResult {
  const { ways, of, value, error } = by[dice]!;
  const scores = asks === 'scores';
  const odds = { ways: decimal(ways), of: decimal(of), chance: starred(percent(value), by[dice]!) };
  const told = (message: typeof words.counted): TemplateResult =>
    html`<p class="claim">${say(message({ ...odds, scores, count: Number(ways) }))}</p>`;
  if (error !== undefined) return told(words.sampled);
  if (!even) return told(words.uneven);
  if (sides.length ** dice > MOST_DRAWN) return told(words.counted);
  const grid = `--_columns:${sides.length > 8 ? 5 : sides.length};--_dice:${dice}`;
  const hit = html`<span class="sr-only">${say(words.hit({ scores }))}</span>`;
  const rolls = everyRoll(sides, dice).map((roll) =>
    counts(roll)
      ? html`<li class="hit">${diceRow(roll, sides)}${hit}</li>`
      : html`<li>${diceRow(roll, sides)}</li>`,
  );
  return html`${told(words.drawn)}
    <ul class="rolls" aria-label=${say(words.all)} .style=${grid}>
      ${rolls}
    </ul>`;
}

/** For teaching: one chance drawn whole where it is small, and tried out with many rolls. */
export class Trial {
  readonly #host: LitElement;
  readonly #rules: Rules;
  readonly #known: Known;
  readonly #questions: readonly Question[];
  #question: Question;
  #dice: number;
  /** How many of the first n rolls counted. */
  #counts = [0];
  #planned = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: LitElement, rules: Rules, known: Known) {
    this.#known = known;
    this.#host = host;
    this.#rules = rules;
    this.#questions = questionsOf(rules, known.odds.answer!);
    const { by } = (this.#question = this.#questions[0]!);
    // Two dice make a square, which is the easiest picture to read.
    this.#dice = by[2]?.value ? 2 : diceOf(by)[0]!;
  }

  get #rolling(): boolean {
    return this.#counts.length <= this.#planned;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Makes the rolls that are planned, a few at a time. */
  resume(): void {
    this.stop();
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const [random, throwing] = [fairDice(), thrower(this.#rules)];
    for (let nth = 0; nth < ROLLS_A_FRAME * (still ? 5 : 1) && this.#rolling; nth++) {
      const roll = throwing(this.#dice, random);
      this.#counts.push(this.#counts.at(-1)! + +this.#question.counts(roll));
    }
    if (this.#rolling) this.#timer = setTimeout(() => this.resume(), still ? 0 : FRAME_MS);
    if (!still || !this.#rolling) this.#host.requestUpdate();
  }

  readonly #ask = (question: Question): void => {
    const { by } = (this.#question = question);
    // A full house cannot be had with two dice, so a new question brings enough of them.
    const enough = diceOf(by).findLast((size) => by[size]!.value) ?? diceOf(by)[0]!;
    this.#startOver(by[this.#dice]?.value ? this.#dice : enough);
  };

  readonly #startOver = (dice: number): void => {
    this.#dice = dice;
    this.#counts = [0];
    this.#planned = 0;
    this.resume();
  };

  readonly #rollMore = (): void => {
    this.#planned += TIMES;
    this.resume();
  };

  readonly #name = ({ asks, subject, line }: Question): Value => {
    const name = words.questions[asks];
    if (typeof name !== 'function') return name;
    const rules = this.#rules;
    const own = asks === 'shows' ? subject : named(subject);
    const told =
      asks === 'fires' ? lineWords(subject, rules) : line ? this.#known.rowOf(line).name : own;
    return name({ subject: told, aFarkle: aFarkle(rules) });
  };

  render(): TemplateResult {
    const { by } = this.#question;
    const chance = by[this.#dice]!.value;
    const [hits, rolls] = [this.#counts.at(-1)!, this.#counts.length - 1];
    const tally = { hits, rolls, share: percent(hits / rolls), chance: percent(chance) };
    const body = html`<div class="row">
        ${chooser(words.question, this.#questions, this.#question, this.#ask, this.#name)}
        ${chooser(oddsWords.dice, diceOf(by).reverse(), this.#dice, this.#startOver, soManyDice)}
      </div>
      <div class="halves">
        <div>
          ${claim(this.#question, this.#dice, this.#rules.sides, this.#known.has.dice === 'even')}
          ${startNote(this.#known, [by[this.#dice]])}
        </div>
        <div>
          <div class="row">
            <button class="primary" part="button" @click=${this.#rollMore}>
              ${say((rolls ? words.rollMore : words.roll)({ times: TIMES }))}
            </button>
            ${rolls ? html`<span class="tally" aria-hidden="true">${say(words.tally(tally))}</span>` : ''}
          </div>
          <p class="sr-only" role="status">
            ${rolls && !this.#rolling ? say(words.result(tally)) : ''}
          </p>
          ${trialChart(this.#counts, this.#planned || TIMES, chance)}
        </div>
      </div>`;
    return section('trial', words.title, body);
  }
}
