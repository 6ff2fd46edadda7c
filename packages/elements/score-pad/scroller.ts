import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import { pageOf, type Referee, type Scorekeeper } from '../../referee/index.ts';
import { padWords, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import type { Pen } from './cells.ts';
import type { Focus } from './focus.ts';
import { scoreTable } from './paper.ts';
import { blankPaper } from './printing.ts';

/** About how many turns are on the paper until earlier ones are asked for. */
const TURNS_SHOWN = 120;

/** The paper on screen, kept scrolled to where the game has got to. */
export class Scroller implements ReactiveController {
  readonly #host: LitElement;
  readonly #keeper: Scorekeeper;
  readonly #focus: Focus;
  #turns = TURNS_SHOWN;
  /** The position last drawn, and whether the paper has yet to be scrolled to it. */
  #drawn: unknown;
  #moved = false;

  constructor(host: LitElement, keeper: Scorekeeper, focus: Focus) {
    this.#host = host;
    this.#keeper = keeper;
    this.#focus = focus;
    host.addController(this);
  }

  hostConnected(): void {
    this.#drawn = undefined;
  }

  hostUpdated(): void {
    const box = this.#host.renderRoot.querySelector('.paper');
    if (!box || !this.#moved) return;
    this.#moved = false;
    const cell = box.querySelector<HTMLElement>('thead .current, thead .winner');
    const now = box.querySelector<HTMLElement>('.now');
    const table = box.querySelector('table')!;
    const margin = box.querySelector('th')!.offsetWidth;
    const view = box.clientHeight - table.tFoot!.offsetHeight;
    box.scrollTo(
      cell ? cell.offsetLeft + (cell.offsetWidth - box.clientWidth - margin) / 2 : 0,
      now ? table.offsetTop + now.offsetTop + now.offsetHeight - view : box.scrollHeight,
    );
  }

  render(rules: Rules, referee?: Referee, writable = false): TemplateResult {
    const position = referee?.positionAfter(referee.shown);
    if (position !== this.#drawn) {
      this.#drawn = position;
      this.#moved = true;
      this.#turns = TURNS_SHOWN;
    }
    const page = referee ? pageOf(referee, this.#turns) : blankPaper(rules, 2);
    const pen = writable ? this.#pen() : undefined;
    const current = pen?.mending?.player ?? position?.view.current;
    const earlier = (): void => {
      this.#turns *= 4;
      this.#host.requestUpdate();
    };
    return html`<div
      class="paper"
      part="paper"
      tabindex="0"
      role="group"
      aria-label=${say(padWords.paper.label({ writable }))}
    >
      ${page.firstRound > 1 ? button(say(padWords.paper.earlierRounds), earlier, 'quiet') : ''}
      ${scoreTable({ ...page, rules, current, ruled: 3, pen })}
    </div>`;
  }

  #pen(): Pen {
    const keeper = this.#keeper;
    const { mending, draft } = keeper;
    const choosing = keeper.byHand && !draft.adjusting && (mending?.mark.isTurn ?? true);
    return {
      mending: mending?.mark,
      box: draft.box,
      mend: (mark) => {
        keeper.mend(mark);
        this.#focus.send();
      },
      choose: choosing
        ? (box) => {
            keeper.jot({ box });
            this.#focus.send();
          }
        : undefined,
    };
  }
}
