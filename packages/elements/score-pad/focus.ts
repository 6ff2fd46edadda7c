import type { LitElement, ReactiveController } from 'lit';

/** Where play goes on from, the likeliest first. */
const HOMES = [
  '.entry [data-home]',
  '.entry button.die[aria-disabled=false]',
  '.values button',
  '.mark.open',
  '.controls button',
  '.setup input',
  'button',
];

/** Hands the focus on when the control that had it has gone. It never takes it from the page. */
export class Focus implements ReactiveController {
  readonly #host: LitElement;
  #had: Element | null | undefined;
  #inDrawer: Element | null | undefined;
  #sent = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Moves it to the entry after the next render, even if its control is still there. */
  send(): void {
    this.#sent = true;
  }

  hostUpdate(): void {
    this.#had = this.#host.shadowRoot?.activeElement;
    this.#inDrawer = this.#had?.closest('.drawer');
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    if (this.#sent || (this.#had && !root.activeElement)) {
      const drawer = !this.#sent && this.#inDrawer && find('[aria-expanded=true]');
      const home = drawer || HOMES.map(find).find(Boolean);
      home?.focus({ preventScroll: true });
      // A thumb knows where it is: only a keyboard, or being sent, moves the page.
      if (this.#sent) find('.entry, .setup')?.scrollIntoView({ block: 'nearest' });
      else if (home?.matches(':focus-visible')) home.scrollIntoView({ block: 'nearest' });
    }
    this.#sent = false;
  }
}
