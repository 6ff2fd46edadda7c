import { html, type LitElement } from 'lit';
import type { Rules } from '../../language/index.ts';
import { pageOf, Referee, type Page } from '../../referee/index.ts';
import { dateAndTime, say, whoWon } from '../../wording/index.ts';
import { listen } from '../base/index.ts';
import { scoreTable } from './paper.ts';
import { widthOf } from './rows.ts';

/** So many players fit across a page, or so many of a sheet's narrower columns. */
const PLAYERS = 8;
const COLUMNS = 12;

const fitting = (page: Page, most: number): number => Math.min(most, (COLUMNS / widthOf(page)) | 0);

/** A pad with nobody on it yet. */
export function blankPage(rules: Rules, columns: number): Page {
  const seats = Array.from({ length: rules.players.min }, (_, seat) => String(seat));
  const page = pageOf(new Referee(rules, seats), 0);
  const count = fitting(page, Math.min(columns, rules.players.max ?? columns));
  return { ...page, names: Array<string>(count).fill('') };
}

/** What goes on paper: every round, a few players to a table; or, with no game, a blank sheet. */
export function printout(rules: Rules, referee?: Referee): unknown {
  if (!referee) {
    const blank = blankPage(rules, 6);
    return scoreTable({ ...blank, ruled: Math.min(blank.view.mostRounds ?? 20, 200) });
  }
  const paper = { ...pageOf(referee, Infinity), ruled: 0 };
  const { names, view } = paper;
  const across = Math.ceil(names.length / Math.ceil(names.length / fitting(paper, PLAYERS)));
  return html`<p>
      ${dateAndTime(referee.began)} <strong>${view.over ? say(whoWon(view.winners)) : ''}</strong>
    </p>
    ${names.map((_, at) => (at % across ? '' : scoreTable({ ...paper, names: names.slice(at, at + across) })))}`;
}

/** Knows when the page is being printed, and can print the pad without the page around it. */
export class Printer {
  printing = false;
  blank = false;

  readonly #host: LitElement;
  #alone: CSSStyleSheet | undefined;

  /** A browser prints as soon as it has said so, which leaves no time for a render to be scheduled. */
  constructor(host: LitElement, renderNow: () => void) {
    this.#host = host;
    host.addController({ hostDisconnected: () => this.#done() });
    listen(host, ['beforeprint', 'afterprint'], ({ type }) => {
      if (type === 'beforeprint') this.printing = true;
      else this.#done();
      host.requestUpdate();
      renderNow();
    });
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

  #done(): void {
    this.printing = this.blank = false;
    this.#host.toggleAttribute('data-printing', false);
    const at = this.#alone ? document.adoptedStyleSheets.indexOf(this.#alone) : -1;
    if (at >= 0) document.adoptedStyleSheets.splice(at, 1);
  }
}
