import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import { pageOf, type Referee } from '../../referee/index.ts';
import { padWords, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import type { Desk } from './desk.ts';
import { scoreTable } from './paper.ts';
import { blankPage } from './printing.ts';

/** About how many turns are on the paper until earlier ones are asked for. */
const TURNS_SHOWN = 120;

/** The paper on screen, kept scrolled to where the game has got to. */
export class Scroller implements ReactiveController {
  readonly #desk: Desk;
  #turns = TURNS_SHOWN;
  /** The position last drawn, and whether the paper has yet to be scrolled to it. */
  #drawn: unknown;
  #moved = false;

  constructor(desk: Desk) {
    this.#desk = desk;
    desk.host.addController(this);
  }

  hostConnected(): void {
    this.#drawn = undefined;
  }

  hostUpdated(): void {
    const box = this.#desk.host.renderRoot.querySelector('.paper');
    if (!box || !this.#moved) return;
    this.#moved = false;
    const cell = box.querySelector<HTMLElement>('thead .current, thead .winner');
    const now = box.querySelector<HTMLElement>('.now');
    const table = box.querySelector('table')!;
    const margin = box.querySelector('th')!.offsetWidth;
    const view = box.clientHeight - table.tFoot!.offsetHeight;
    box.scrollTo(
      cell
        ? cell.offsetLeft - margin - Math.max(0, box.clientWidth - margin - cell.offsetWidth) / 2
        : box.scrollLeft,
      now ? table.offsetTop + now.offsetTop + now.offsetHeight - view : box.scrollHeight,
    );
  }

  render(rules: Rules, referee?: Referee, writable = false): TemplateResult {
    const position = referee?.onShow;
    if (position !== this.#drawn) {
      this.#drawn = position;
      this.#moved = true;
      this.#turns = TURNS_SHOWN;
    }
    const page = referee ? pageOf(referee, this.#turns) : blankPage(rules, 2);
    const pen = writable ? this.#desk : undefined;
    const { together, question, shownCounters } = page.view;
    const mended = pen?.keeper.mending?.mark;
    // A shared roll is everybody's.
    const shared = together && (mended ? mended.isGo : !question);
    const current = shared ? undefined : (mended?.player ?? position?.view.current);
    const earlier = (): void => {
      this.#turns *= 4;
      this.#desk.host.requestUpdate();
    };
    return html`<div
      class="paper"
      part="paper"
      .style=${`--_counters:${shownCounters.length}`}
      tabindex="0"
      role="group"
      aria-label=${say(padWords.paper.label({ writable }))}
    >
      ${page.firstRound > 1 ? button(say(padWords.paper.earlierRounds), earlier, 'quiet') : ''}
      ${scoreTable({ ...page, current, pen })}
    </div>`;
  }
}
