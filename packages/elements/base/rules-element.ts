import { html, isServer, LitElement, ReactiveElement } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
import { NotHere } from '../../extras/index.ts';
import type { Rules } from '../../language/index.ts';
import { elementWords as words, inLanguage } from '../../wording/index.ts';
import { hasParagraphs, spilledText, typedText } from './blog-text.ts';
import { emit } from './events.ts';
import { describe, failure, renderFailures, type Failure } from './failure.ts';
import { rulesOf } from './layers.ts';
import { findLeader, RENDERED, rereadRules, rulesOfLeader } from './leader.ts';
import type { AnyLeader, Leader } from './leader.ts';
import { fontOutsidePre } from './page.ts';
import { muted } from './paragraphs.ts';
import { guardSecondTaps } from './second-tap.ts';
import { sharedStyles } from './shared.styles.ts';
import { Supplies, type Extras } from './supplies.ts';
import { TextSource } from './text-source.ts';
import { Tongue } from './tongue.ts';

/** Undefined while it is on its way. */
type Outcome = Rules | Failure[] | undefined;

const fallback = html`<slot name="fallback"></slot>`;

const same = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * Takes its rules from any source, and shows the loading and failure states. A subclass gives
 * `renderGame`, and usually `rulesChanged`. If it overrides `connectedCallback`,
 * `disconnectedCallback`, `shouldUpdate` or `updated`, it must call `super`.
 *
 * @attr {string} game - A built-in game, which the other sources go on top of.
 * @attr {string} src - The address of a rule file.
 * @attr {string} rules-from - The id of an element whose text is the rules.
 * @attr {string} rules - Rule text, which goes on top of all the rest.
 * @attr {string} for - The id of another of these elements, whose rules and game this one follows.
 * @slot fallback - What readers get without the script, or when the game cannot be shown. It is never taken for rules.
 * @attr {string} words - Your own wording of any messages, by their ids: `move.bank: Stick`.
 * @fires {CustomEvent<DiceEventDetails['dice-error']>} dice-error - The game cannot be shown; `detail.problems` says why.
 * @csspart frame - The box around everything.
 * @csspart error - What is shown in place of a game that cannot be loaded.
 * @csspart face - The picture of one die.
 * @csspart face-NAME - The picture of a die that shows that face, in lower case: `face-1`, `face-skull`.
 * @csspart kind-NAME - The picture of a die of that kind, in lower case: `kind-red`.
 * @cssstate loading - The rules have not arrived yet.
 * @cssstate error - The game cannot be shown.
 * @cssprop --dice-background - Behind the whole element, and behind its dialogs. Without it the page shows through.
 * @cssprop --dice-surface - Panels, the playing area and plain buttons. Without it, a faint warm tint.
 * @cssprop --dice-line - Borders and rules. Without it, a tint of the text colour.
 * @cssprop [--dice-accent=#b8431f] - The main button, and whatever is stressed.
 * @cssprop [--dice-accent-text=#fff] - Text on the accent colour.
 * @cssprop [--dice-focus=#3b82f6] - The keyboard's focus ring.
 * @cssprop [--dice-face=#fffaf0] - The body of a die.
 * @cssprop [--dice-pip=#2b211c] - Its pips, or its word.
 * @cssprop [--dice-corner=20%] - The rounding of a die's corners; `0` squares them.
 * @cssprop [--dice-held=#e9a820] - The mark around kept dice, and other highlights.
 * @cssprop [--dice-token=#d6402f] - Tokens.
 * @cssprop --dice-size - The width of a die in play, where there is room. Without it, `5.5em` at a table and `3.5em` on a pad.
 * @cssprop [--dice-radius=0.6em] - The rounding of corners.
 */
export abstract class RulesElement extends LitElement {
  static override properties: PropertyDeclarations = {
    game: {},
    src: {},
    rulesFrom: { attribute: 'rules-from' },
    rules: {},
    for: {},
    words: { reflect: true },
    given: { attribute: false },
  };

  static override styles: CSSResultGroup = sharedStyles;

  declare game?: string;
  declare src?: string;
  declare rulesFrom?: string;
  declare rules?: string;
  declare for?: string;
  declare words?: string;

  /** @internal Rules that are parsed already. They take the place of every other source. */
  declare given?: Rules;
  /** @internal The rules that the page gives; undefined while they are loading or at fault. */
  declare rulebook?: Rules;
  /** @internal Why the game cannot be shown. */
  declare failures?: readonly Failure[];
  /** @internal The element that `for` leads to, unless it comes from another copy of the script. */
  declare leader?: Leader;
  /** @internal The record's text, for a subclass with a `recordSource`. */
  declare protected recordText?: string;

  /** @internal Given by a subclass with a `recordSource`, so that no other needs the record's parser. */
  declare protected readonly recordGoesOn?: (spilled: readonly string[]) => boolean;

  /** @internal Whether, with `for`, it takes the rules being played by in place of the page's. */
  declare protected readonly describesPlay?: boolean;

  /** @internal */
  protected readonly tongue = new Tongue(this);

  /** @internal Whether its inner text, in `recordText`, is some dice. It can then do without rules. */
  declare protected readonly textIsFaces?: boolean;

  readonly #internals = this.attachInternals();
  readonly #look = (): void => {
    if (this.isConnected && this.#load()) this.requestUpdate();
  };
  readonly #follow = (): void => {
    this.#look();
    this.requestUpdate();
  };
  /** Has the next update read the sources, and decide afresh how much of the page to watch. */
  readonly #startOver = (): void => {
    this.#stale = true;
    this.requestUpdate();
  };
  /** @internal */
  protected readonly supplies = new Supplies(this, this.#startOver);
  /** @internal Whether what the page now asks for lacks an extra. What it asked for before stays on show. */
  declare protected awaitsExtra?: boolean;
  readonly #rulesText = new TextSource(this, 'rules', this.#look);
  readonly #recordText = new TextSource(this, 'record', this.#look);
  /** Made on first use, since a server has none. */
  #observer?: MutationObserver;
  #stale = true;
  #parse?: { readonly input: unknown; readonly outcome: Rules | Failure[] };
  #outcome?: Rules | Failure[];
  /** The element that `for` leads to, from any copy of the script. This renders whenever it has. */
  #followed?: AnyLeader;
  #font = '';

  /** @internal What to show once there are rules. */
  protected abstract renderGame(rules: Rules): unknown;

  /**
   * @internal Called before the next render when the rules or the record have really changed, with
   * undefined when they have gone (loading again, or at fault): stop any timers then.
   */
  protected rulesChanged?(rules: Rules | undefined): void;

  /**
   * @internal A subclass whose inner text is a record returns its `record-src` and `record-from`
   * here. The text is then in `recordText` by the time of `rulesChanged`.
   */
  protected recordSource?(): [src: string | undefined, from: string | undefined];

  /** @internal What must be here before these rules can be shown as the attributes ask. */
  protected extrasFor?(rules: Rules): Extras;

  /** @internal The rule text that a record carries, used when the element is given no other. */
  protected rulesInRecord?(record: string): string | undefined;

  /** @internal Shows the calm line in place of the game, until the rules or the record change. */
  protected fail(failures: readonly Failure[]): void {
    this.failures = failures;
    console.error(`<${this.localName}>: ${failures.map(describe).join('\n')}`);
    emit(this, 'dice-error', { problems: failures });
    this.requestUpdate();
  }

  /** @internal Sets a custom state, for `:state(name)`. */
  protected setState(name: string, on: unknown): void {
    try {
      this.#internals.states[on ? 'add' : 'delete'](name);
    } catch {
      // Browsers from before 2024 have no such states, and play without them.
    }
  }

  /** A server draws no game, so there is nothing to hydrate: this goes round LitElement's attempt. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    this.shadowRoot?.replaceChildren();
    return ReactiveElement.prototype['createRenderRoot'].call(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    guardSecondTaps(this.renderRoot);
    this.#font = fontOutsidePre(this);
    document.addEventListener('readystatechange', this.#startOver);
    this.#startOver();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
    this.#followed?.removeEventListener(RENDERED, this.#follow);
    document.removeEventListener('readystatechange', this.#startOver);
  }

  /** English must not flash before a language that is on its way. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const coming = !this.hasUpdated && this.tongue.coming;
    return coming ? coming.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    const coming = this.awaitsExtra && this.supplies.coming;
    return coming ? coming.then(() => this.updateComplete) : complete;
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (this.isConnected && (this.#stale || changed.size)) {
      this.#stale = false;
      const [, recordFrom] = this.recordSource?.() ?? [];
      const watchPage =
        this.for || this.rulesFrom || recordFrom || document.readyState === 'loading';
      (this.#observer ??= new MutationObserver(this.#look)).disconnect();
      this.#observer.observe(watchPage ? this.getRootNode() : this, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter: ['id'],
      });
      this.#load();
    }
    return true;
  }

  /** All that a render puts into words is in the element's language. */
  protected override update(changed: PropertyValues): void {
    this.tongue.read(this.#followed);
    inLanguage(this.tongue.language, () => super.update(changed));
  }

  protected override updated(): void {
    this.setState('error', this.failures);
    const awaits = !this.textIsFaces || this.src || this.rulesFrom || this.for;
    this.setState('loading', awaits && !this.failures && !this.rulebook);
    this.dispatchEvent(new Event(RENDERED));
  }

  protected override render(): unknown {
    if (isServer) return fallback;
    // An element that was never closed has swallowed the rest of the post, which readers still want.
    const swallowed =
      ((this.failures || this.for) && hasParagraphs(this)) || this.querySelector('[for],[game]');
    const { tag, catalogue } = this.tongue.language;
    return html`<div
        class="frame"
        part="frame"
        lang=${tag}
        dir=${catalogue?.dir ?? 'ltr'}
        .style=${this.#font}
      >
        ${this.supplies.renderNotice()}${this.#renderContent()}
      </div>
      ${swallowed ? html`<slot></slot>` : ''}`;
  }

  #renderContent(): unknown {
    if (this.failures) return [this.awaitsExtra ? '' : renderFailures(this.failures), fallback];
    return this.rulebook ? this.renderGame(this.rulebook) : muted(words.loading);
  }

  /** Reads every source again, and says whether anything came of it. */
  #load(): boolean {
    const { leader, recordText } = this;
    const read = this.#readWithExtras();
    if (this.awaitsExtra && this.rulebook) return false;
    const outcome =
      this.awaitsExtra && this.supplies.failed ? failure('not-fetched', 'rules') : read;
    if (recordText === this.recordText && same(outcome, this.#outcome)) {
      return leader !== this.leader;
    }
    this.#outcome = outcome;
    this.failures = this.rulebook = undefined;
    if (Array.isArray(outcome)) this.fail(outcome);
    else this.rulebook = outcome;
    this.rulesChanged?.(this.rulebook);
    return true;
  }

  /** Gives nothing while an extra is awaited, whether to read the rules or to show them. */
  #readWithExtras(): Outcome {
    let outcome: Outcome;
    let extras: Extras = [];
    try {
      outcome = this.#read();
      if (outcome && !Array.isArray(outcome)) extras = this.extrasFor?.(outcome) ?? [];
    } catch (error) {
      if (!(error instanceof NotHere)) throw error;
      extras = [error.extra];
    }
    this.awaitsExtra = !this.supplies.fetch(...extras);
    return this.awaitsExtra ? undefined : outcome;
  }

  #read(): Outcome {
    const source = this.recordSource?.();
    const faces = this.textIsFaces ? typedText(this) : undefined;
    const record = source ? this.#readRecord(...source) : faces;
    this.recordText = typeof record === 'string' ? record : undefined;
    const followed = this.#followLeader();
    if (source && typeof record !== 'string') return record;
    return this.given ?? (this.for ? followed : this.#readRules(!source && !this.textIsFaces));
  }

  #followLeader(): Outcome {
    const id = this.for;
    const found = id ? findLeader(this, id) : undefined;
    this.#followed?.removeEventListener(RENDERED, this.#follow);
    this.#followed = this.leader = undefined;
    if (!found || Array.isArray(found)) return found;
    (this.#followed = found).addEventListener(RENDERED, this.#follow);
    if (found instanceof RulesElement) this.leader = found;
    const theirs = rulesOfLeader(found, this.describesPlay);
    if (!theirs && !found.failures) return undefined;
    const rules = !found.failures && (this.leader ? (theirs as Rules) : rereadRules(theirs!));
    return rules || failure('leader-failed', 'rules', id);
  }

  #readRecord(src?: string, from?: string): string | Failure[] | undefined {
    const loaded = this.#recordText.read(src, from, true);
    if (!loaded || Array.isArray(loaded)) return loaded;
    if (loaded.element === this && this.recordGoesOn?.(spilledText(this))) {
      return failure('cut-off', 'record');
    }
    return loaded.text || failure('no-text', 'record');
  }

  #readRules(inside: boolean): Outcome {
    const loaded = this.#rulesText.read(this.src, this.rulesFrom, inside);
    if (!loaded || Array.isArray(loaded)) return loaded;
    const game = this.game?.trim() || undefined;
    const top = { text: String(this.rules ?? ''), source: 'rules="…"' };
    // A script further down the page may be about to give it some.
    const none = !(game || loaded.text || top.text);
    if (none && (this.textIsFaces || (inside && document.readyState === 'loading')))
      return undefined;
    const spilled =
      inside && loaded.element === this && (loaded.text || !top.text) ? spilledText(this) : [];
    const input = [game, loaded.text, top.text, spilled, this.recordText];
    if (!this.#parse || !same(input, this.#parse.input)) {
      const carried = none && this.rulesInRecord?.(this.recordText!);
      const outcome = rulesOf(game, carried ? { text: carried } : loaded, top, spilled);
      this.#parse = { input, outcome };
    }
    return this.#parse.outcome;
  }
}
