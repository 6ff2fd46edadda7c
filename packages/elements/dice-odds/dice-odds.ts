import { html, type CSSResultGroup } from 'lit';
import type { Rules } from '../../language/index.ts';
import { oddsWords as words, say } from '../../wording/index.ts';
import { chooser, muted, rereadRules, RulesElement, sharedStyles } from '../base/index.ts';
import { oddsStyles } from './dice-odds.styles.ts';
import { edgeSection, lengthSection } from './game-sections.ts';
import { awaited } from './layout.ts';
import { aimsSection, handsSection, linesSection, riskSection } from './roll-sections.ts';
import { strategySection, strategyStyles } from './strategy.ts';
import { Study } from './study.ts';
import { summary } from './summary.ts';
import { bankSection, spreadSection, totalsSection } from './turn-sections.ts';

/** `updateComplete` waits for it, so it is no timer, which a hidden tab or a page's tests may hold up. */
const nextTask = (): Promise<unknown> =>
  new Promise((begin) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = begin;
    port2.postMessage(0);
  });

/**
 * The odds and the advice for these rules, as tables and charts. It is in `housedice-full.js` only.
 *
 * @tag dice-odds
 * @csspart title - The heading.
 * @csspart summary - The few figures at the top.
 * @csspart section - Each titled section. It also has one of the next nine names.
 * @csspart risk - The chance of a farkle, by the dice rolled.
 * @csspart bank - When to bank.
 * @csspart lines - How often each scoring line and `when` line comes up.
 * @csspart aims - The chance of each box or named hand, or of qualifying.
 * @csspart spread - What a turn, or a sheet, scores.
 * @csspart length - How long a game lasts.
 * @csspart edge - Each seat's chance of winning.
 * @csspart strategy - A short way to play these rules, which can be printed alone.
 * @csspart trial - Every roll drawn, and the button that rolls 1,000 times.
 * @csspart chart - A chart with axes.
 * @csspart bar - One bar of any chart.
 * @csspart button - A button: the one that rolls, or the one that prints.
 * @cssstate solving - Some figures are still being worked out.
 */
export class DiceOdds extends RulesElement {
  static override styles: CSSResultGroup = [sharedStyles, oddsStyles, strategyStyles];

  /** @internal */
  protected override readonly describesPlay = true;

  #study?: Study;
  /** Until the study of new rules has begun: what begins it, and when it will have. */
  #begin?: () => void;
  #begun?: Promise<void>;
  /** Kept from one study to the next. */
  #players?: number;
  /** The dice chosen for the tables of lines and hands; all of them at first. */
  #dice = 0;

  /** Reading the rules and beginning their study would hold the page too long in one task. */
  protected override rulesChanged(given: Rules | undefined): void {
    const players = (this.#players = this.#study?.players ?? this.#players);
    this.#study?.end();
    this.#study = undefined;
    const begin = (): void => {
      if (this.#begin !== begin) return;
      this.#begin = undefined;
      // A table's coach has these rules as text, and should share each solve.
      this.#study = new Study(this, rereadRules(given!) ?? given!, players);
      this.requestUpdate();
    };
    this.#begin = given && begin;
    if (given) this.#begun = nextTask().then(begin);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    return this.#begin ? this.#begun!.then(() => this.updateComplete) : complete;
  }

  protected override willUpdate(): void {
    this.setState('solving', this.#begin ?? this.#study?.solving);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('beforeprint', this.#prepareToPrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('beforeprint', this.#prepareToPrint);
  }

  readonly #prepareToPrint = (): void => {
    // One that is hidden, as when a score sheet is printed alone, is not on the paper.
    if (!this.getClientRects()[0]) return;
    this.#begin?.();
    this.#study?.hurry();
    this.performUpdate();
  };

  readonly #chooseDice = (dice: number): void => {
    this.#dice = dice;
    this.requestUpdate();
  };

  protected renderGame(rules: Rules): unknown {
    const study = this.#study;
    if (!study) return awaited({ state: 'working', progress: 0 });
    const odds = study.odds.answer;
    const choice = { dice: this.#dice, choose: this.#chooseDice };
    return html`<header class="row">
        <h2 part="title">${say(words.title({ game: rules.name }))}</h2>
        ${study.apart ? '' : chooser(words.players, study.tableSizes, study.players, study.seat)}
      </header>
      ${summary(study)}
      ${
        odds
          ? html`${odds.exact ? '' : muted(words.sampled)}
              ${study.has.dice === 'set' ? muted(words.wholeSet) : ''}
              <div class="sections">
                ${riskSection(study, odds)} ${bankSection(study.turn)} ${aimsSection(study, odds)}
                ${handsSection(study, odds, choice)} ${linesSection(study, odds, choice)}
                ${spreadSection(study)} ${totalsSection(study.totals)} ${lengthSection(study)}
                ${edgeSection(study)} ${strategySection(study.strategy, rules, this)}
                ${study.trial?.render()}
              </div>`
          : awaited(study.odds)
      }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'dice-odds': DiceOdds;
  }
}
