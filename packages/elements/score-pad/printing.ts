import { html, type LitElement, type ReactiveController } from 'lit';
import type { Rules } from '../../language/index.ts';
import { pageOf, Referee } from '../../referee/index.ts';
import { dateAndTime, say, whoWon } from '../../wording/index.ts';
import type { Paper } from './cells.ts';
import { scoreTable } from './paper.ts';

const COLUMNS = 8;

/** A pad with nobody on it yet. */
export function blankPaper(rules: Rules, columns: number): Paper {
  const seats = Array.from({ length: rules.players.min }, (_, seat) => String(seat));
  const names = Array<string>(Math.min(columns, rules.players.max ?? columns)).fill('');
  return { ...pageOf(new Referee(rules, seats), 0), rules, names, ruled: 3 };
}

/** What goes on paper: every round, a few players to a table; or, with no game, a blank sheet. */
export function printout(rules: Rules, referee?: Referee): unknown {
  if (!referee) {
    const blank = blankPaper(rules, 6);
    return scoreTable({ ...blank, ruled: Math.min(blank.view.mostRounds ?? 20, 200) });
  }
  const paper = { ...pageOf(referee, Infinity), rules: referee.rules, ruled: 0 };
  const { names, view } = paper;
  const across = Math.ceil(names.length / Math.ceil(names.length / COLUMNS));
  return html`<p>
      ${dateAndTime(referee.began)} <strong>${view.over ? say(whoWon(view.winners)) : ''}</strong>
    </p>
    ${names.map((_, at) => (at % across ? '' : scoreTable({ ...paper, names: names.slice(at, at + across) })))}`;
}

/** Knows when the page is being printed, and can print the pad without the page around it. */
export class Printer implements ReactiveController {
  printing = false;
  blank = false;

  readonly #host: LitElement;
  readonly #renderNow: () => void;
  #alone: CSSStyleSheet | undefined;

  /** A browser prints as soon as it has said so, which leaves no time for a render to be scheduled. */
  constructor(host: LitElement, renderNow: () => void) {
    this.#host = host;
    this.#renderNow = renderNow;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('beforeprint', this.#change);
    addEventListener('afterprint', this.#change);
  }

  hostDisconnected(): void {
    removeEventListener('beforeprint', this.#change);
    removeEventListener('afterprint', this.#change);
    this.#done();
  }

  print(blank: boolean): void {
    this.#done();
    this.blank = blank;
    this.#host.toggleAttribute('data-printing', true);
    (this.#alone = new CSSStyleSheet()).replaceSync(
      '@media print{body:has([data-printing]) :not([data-printing],:has([data-printing])){display:none!important}}',
    );
    document.adoptedStyleSheets.push(this.#alone);
    print();
  }

  readonly #change = ({ type }: Event): void => {
    if (type === 'beforeprint') this.printing = true;
    else this.#done();
    this.#renderNow();
  };

  #done(): void {
    this.printing = this.blank = false;
    if (!this.#alone) return;
    this.#host.toggleAttribute('data-printing', false);
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(
      (sheet) => sheet !== this.#alone,
    );
    this.#alone = undefined;
  }
}
