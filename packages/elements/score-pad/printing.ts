import { html, type LitElement, type ReactiveController } from 'lit';
import { start } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Referee } from '../../referee/index.ts';
import { padWords as words, whoWon } from '../wording/index.ts';
import { pageOf, paper } from './paper.ts';
import type { Page } from './rows.ts';

const COLUMNS = 8;

/** A pad with nobody on it yet. */
export function blankPage(rules: Rules, columns: number, ruled: number): Page {
  const seats = Array.from({ length: rules.players.min }, (_, seat) => String(seat));
  const names = Array<string>(Math.min(columns, rules.players.max ?? columns)).fill('');
  return { state: start(rules, seats), marks: [], names, firstRound: 1, ruled };
}

/** What goes on paper: every round, a few players to a table; or, with no game, a blank sheet. */
export function printout(rules: Rules, match?: Referee): unknown {
  if (!match) {
    const { rounds } = rules.ending;
    return paper(blankPage(rules, 6, typeof rounds === 'number' ? Math.min(rounds, 200) : 20));
  }
  const page = { ...pageOf(match, Infinity), current: undefined, ruled: 0 };
  const { winners } = page.state;
  const across = Math.ceil(page.names.length / Math.ceil(page.names.length / COLUMNS));
  return html`<p>${words.date(match)} <strong>${winners && whoWon(winners)}</strong></p>
    ${page.names.map((_, at) => (at % across ? '' : paper({ ...page, names: page.names.slice(at, at + across) })))}`;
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
