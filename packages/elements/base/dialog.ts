import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Extra } from '../../extras/index.ts';
import type { Rules } from '../../language/index.ts';
import { elementWords as words, keepingLanguage, named, say } from '../../wording/index.ts';
import { button } from './button.ts';
import { muted } from './paragraphs.ts';
import { notFetched } from './supplies.ts';
import { leftOut } from './want.ts';

type Content = (rules: Rules) => unknown;

/** In milliseconds: how long a press may go unanswered, so that the dialog can open whole. */
const PATIENCE = 300;

const ruleCard: Content = (rules) => html`<dice-rules .given=${rules}></dice-rules>`;
const loading: Content = () => muted(words.fetching);

/**
 * What opens over a table or a pad. A browser sends `close` some time after the dialog has shut, by
 * when there may have been a redraw, or another dialog. So only `show` opens it, and only once.
 */
export class Dialog implements ReactiveController {
  readonly #host: LitElement;
  #content: Content | undefined;
  #opening = false;
  #pressedOutside = false;
  /** The last thing that was asked of `once`. It takes the place of any that is still waiting. */
  #errand: unknown;

  constructor(host: LitElement) {
    (this.#host = host).addController(this);
  }

  get #element(): HTMLDialogElement | null | undefined {
    return this.#host.shadowRoot?.querySelector('dialog');
  }

  show(content: Content): void {
    this.#content = content;
    this.#opening = true;
    this.#host.requestUpdate();
  }

  /**
   * Does what needs an extra: at once if that is here. If it is slow to come or fails to, the dialog
   * says so, and closing it calls the thing off.
   */
  once<Module extends object>(extra: Extra<Module>, act: (module: Module) => unknown): void {
    const errand = (this.#errand = keepingLanguage(act));
    if (extra.here) return void act(extra.module);
    let waits = false;
    const wait = (): void => {
      if ((waits = this.#errand === errand)) this.#reopen(loading);
    };
    const timer = setTimeout(wait, PATIENCE);
    const settle = (): void => {
      clearTimeout(timer);
      if (this.#errand !== errand || (waits && this.#content !== loading)) return;
      if (!extra.here) return this.#reopen(() => notFetched(() => this.once(extra, act)));
      this.close();
      errand(extra.module);
    };
    void extra.fetch().catch(console.error).then(settle);
  }

  /** Focus starts afresh, since what had it may be about to go. */
  #reopen(content: Content): void {
    this.close();
    this.show(content);
  }

  readonly close = (): void => {
    this.#content = undefined;
    this.#opening = false;
    this.#element?.close();
    this.#host.requestUpdate();
  };

  /** A tap on the backdrop closes it, as `closedby` would if Safari had that. A drag that ends there does not. */
  readonly #pressed = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    const { left, right, top, bottom } = this.#element!.getBoundingClientRect();
    this.#pressedOutside =
      target === this.#element && (x < left || x > right || y < top || y > bottom);
  };

  readonly #clicked = ({ target }: Event): void => {
    if (this.#pressedOutside && target === this.#element) this.close();
  };

  hostUpdated(): void {
    if (this.#opening && this.#host.isConnected) this.#element?.showModal();
    this.#opening = false;
  }

  hostDisconnected(): void {
    this.close();
  }

  /** The name of the game, the button that opens its rule card, and any further `controls`. */
  renderTitle(rules: Rules, controls?: unknown): TemplateResult {
    const show = (): void => this.show(ruleCard);
    const open = (): void => (leftOut.card ? this.once(leftOut.card, show) : show());
    return html`<div class="row top" part="top">
      <h2 part="title"><bdi>${say(named(rules.name))}</bdi></h2>
      ${button(say(words.rules), open, 'quiet', { part: 'rules' })} ${controls}
    </div>`;
  }

  render(rules: Rules): TemplateResult {
    const closed = (): unknown => this.#opening || this.#element?.open || this.close();
    return html`<dialog
      part="dialog"
      aria-label=${say(named(rules.name))}
      @close=${closed}
      @pointerdown=${this.#pressed}
      @click=${this.#clicked}
    >
      ${this.#content && [button(say(words.close), this.close, 'close'), this.#content(rules)]}
    </dialog>`;
  }
}
