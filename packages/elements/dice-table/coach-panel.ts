import { html, type LitElement, type TemplateResult } from 'lit';
import { authorWords, elementWords, say, tableWords as words } from '../../wording/index.ts';
import { leftOut, muted, type Wishes } from '../base/index.ts';
import type { Adviser } from './adviser.ts';
import type { Dealer } from './dealer.ts';

/** Where a table shows the full script's coach. Play goes on whether or not one comes. */
export class CoachPanel {
  readonly #host: LitElement;
  #fetching: Promise<void> | undefined;
  #failed = false;
  #warned = false;

  constructor(host: LitElement) {
    this.#host = host;
  }

  render(dealer: Dealer, adviser: Adviser | undefined, wishes: Wishes): TemplateResult {
    const { shared, picking, tumbling, quiz } = dealer;
    const panel = adviser?.coach(shared, {
      picked: picking.keep,
      busy: tumbling || !!quiz,
      wishes,
    });
    return html`<div
      class="coach"
      part="coach"
      tabindex="0"
      role="group"
      aria-label=${say(words.coach)}
    >
      ${panel ?? this.#renderAbsence()}
    </div>`;
  }

  /** How to get one is for the page's author to hear. */
  #renderAbsence(): TemplateResult {
    this.#fetching ??= leftOut.coach?.fetch().catch((error: unknown) => {
      console.error(error);
      this.#failed = true;
      this.#host.requestUpdate();
    });
    if (this.#fetching && !this.#failed) return muted(elementWords.loading);
    if (!this.#warned && document.readyState === 'complete') {
      this.#warned = true;
      console.warn(say(authorWords.coachNeedsFull));
    }
    return muted(words.noCoach);
  }
}
