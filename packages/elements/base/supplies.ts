import { html, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Extra } from '../../extras/index.ts';
import { elementWords as words, say } from '../../wording/index.ts';
import { button } from './button.ts';
import { listen } from './listen.ts';

/** Whatever is false does not apply. */
export type Extras = readonly (Extra | false | undefined)[];

export const notFetched = (retry: () => void, busy?: unknown): TemplateResult =>
  html`<div part="notice">
    <p class="notice" role="alert">${say(words.notFetched)}</p>
    <p>${button(say(words.tryAgain), retry, '', { off: busy })}</p>
  </div>`;

/** Fetches the extras that an element's game needs, and tells the reader of any that do not come. */
export class Supplies implements ReactiveController {
  readonly #host: LitElement;
  readonly #settled: () => void;
  readonly #coming = new Map<Extra, Promise<void>>();
  readonly #failed = new Set<Extra>();

  /** `settled` is called as each extra comes, or fails to. */
  constructor(host: LitElement, settled: () => void) {
    (this.#host = host).addController(this);
    this.#settled = settled;
    listen(host, ['online'], this.#retry);
  }

  /** Undefined unless something is on its way. */
  get coming(): Promise<void> | undefined {
    return [...this.#coming.values()][0];
  }

  /** It lasts through a retry and all that follows from that, so the notice keeps the focus until then. */
  get failed(): boolean {
    return [...this.#failed].some(({ here }) => !here || this.coming);
  }

  hostUpdated(): void {
    if (!this.failed) this.#failed.clear();
  }

  /** Whether all are here. If not, it sends for them, but for those that have failed before. */
  fetch(...extras: Extras): boolean {
    const absent = extras.flatMap((extra) => (extra && !extra.here ? extra : []));
    for (const extra of absent) if (!this.#failed.has(extra)) this.#send(extra);
    return !absent[0];
  }

  renderNotice(): unknown {
    return this.failed ? notFetched(this.#retry, this.coming) : '';
  }

  readonly #retry = (): void => {
    for (const extra of this.#failed) this.#send(extra);
    this.#host.requestUpdate();
  };

  #send(extra: Extra): void {
    if (this.#coming.has(extra)) return;
    const miss = (error: unknown): void => {
      console.error(error);
      this.#failed.add(extra);
    };
    const settle = (): void => {
      this.#coming.delete(extra);
      this.#settled();
    };
    this.#coming.set(extra, extra.fetch().catch(miss).then(settle));
  }
}
