import { adoptStyles, html } from 'lit';
import type { CSSResult, CSSResultGroup, PropertyValues, TemplateResult } from 'lit';
import type { Extra } from '../../extras/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Position, Referee } from '../../referee/index.ts';
import { narrate, offerCues, type Value } from '../../wording/index.ts';
import { BOTS, Dialog, emitMove, RulesElement, sharedStyles, utterance } from '../base/index.ts';
import { tileStyles, trayDieStyles } from '../tray/index.ts';
import { registry, type Adviser } from './adviser.ts';
import { Dealer } from './dealer.ts';
import type { House } from './house.ts';
import { pressDigit } from './keys.ts';
import { SHEET } from './layout.ts';
import { followDice, slideTokens } from './motion.ts';
import { renderPlay, type Additions } from './play.view.ts';
import { PACES, preferences } from './preferences.ts';
import type { SheetChoice } from './sheet.ts';
import { signal, signalOf } from './signals.ts';
import { tableStyles } from './table.styles.ts';

/** What a table and a replay share: the mat, live play on it, speech, keys and focus. */
export abstract class Tabletop extends RulesElement {
  static override styles: CSSResultGroup = [sharedStyles, trayDieStyles, tileStyles, tableStyles];

  /** @internal The game on show, for followers. */
  declare match?: Referee;
  /** @internal Present while a game is being played. */
  declare protected dealer?: Dealer;
  /** @internal */
  protected readonly dialog = new Dialog(this);
  /** @internal What the full script lends, if it is on the page. */
  declare protected adviser?: Adviser;

  /** @internal The extras that bring styles of their own. */
  protected readonly styled: readonly Extra<{ styles: CSSResult[] }>[] = [SHEET];

  readonly #adopted = new Set<CSSResult>();
  #speech: (() => Node) | undefined;
  /** Moves whose tokens have yet to be slid across the table. */
  #fresh: Position[] = [];
  /** Whose sheet the reader has asked to see, and when. The next move ends that. */
  #viewing: [player: string, at: Position] | undefined;

  readonly #meetAdviser = (): void => {
    this.adviser ??= registry().adviser?.();
    this.requestUpdate();
  };

  /** @internal */
  protected get tumbling(): boolean {
    return !!this.dealer?.tumbling;
  }

  /** @internal Called once a move may be seen. */
  protected showMove(after: Position): void {
    this.#fresh.push(after);
    this.requestUpdate();
  }

  /** @internal */
  protected say(...sentences: Value[]): void {
    this.#speech = utterance(sentences);
    this.requestUpdate();
  }

  /** @internal Says whose turn it is, after these sentences. */
  protected sayWhoseTurn(...sentences: Value[]): void {
    const { rules, position } = this.match!;
    const { current, round, asked, winners } = position.view;
    const turn = narrate(
      [current ? { type: 'turn', player: current, round } : { type: 'over', player: '', winners }],
      rules,
    );
    this.say(...sentences, ...turn, ...(asked ? offerCues(position.view) : []));
  }

  /** @internal Stops the game that is being played, and plays this one, if any. */
  protected deal(referee?: Referee, seed?: string, fromOtherTab?: boolean): void {
    const house: House = {
      advise: (game) => this.adviser?.move(game),
      moved: (player, move, after) => {
        if (referee!.bots[0]) this.adviser?.prepare(dealer!.shared);
        this.showMove(after);
        if (!dealer!.pacer.hurries || after.view.over)
          signal(signalOf(after.events, referee!.rules));
        emitMove(this, player, move, after);
      },
      thrown: () => signal('roll'),
      pace: () => PACES[preferences().pace],
      say: (...sentences) => this.say(...sentences),
      redraw: () => this.requestUpdate(),
    };
    const dealer: Dealer | undefined = referee && new Dealer(house, referee, fromOtherTab);
    if (seed) referee?.seed(seed);
    this.dealer?.pacer.pause();
    this.match = referee;
    this.dealer = dealer;
    if (this.isConnected) dealer?.pacer.resume();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    registry().tables.add(this.#meetAdviser);
    this.#meetAdviser();
    this.dealer?.pacer.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    registry().tables.delete(this.#meetAdviser);
    this.adviser?.stop();
    this.adviser = undefined;
    this.dealer?.pacer.pause();
  }

  protected override update(changed: PropertyValues): void {
    const root = this.shadowRoot!;
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    const focused = root.activeElement;
    const byKeys = focused?.matches(':focus-visible');
    const asked = find('#answer');
    this.setState('rolling', this.tumbling);
    this.setState('bot-turn', this.dealer?.botsMove);
    this.setState('over', this.match?.onShow.view.over);
    if (this.dealer?.referee.bots[0]) this.supplies.fetch(BOTS);
    this.#adoptStyles(root);
    const slideDice = followDice(root);
    super.update(changed);
    slideDice();

    // Focus moves only if it was here, and what had it has gone or a question has been asked.
    if (focused && (!root.activeElement || (!asked && find('#answer'))))
      (find('#answer') ?? find('.main') ?? find('.result p, .setup input'))?.focus({
        preventScroll: !byKeys,
      });
    for (const after of this.#fresh.splice(0).slice(-3)) slideTokens(root, after);
  }

  /** @internal The title, the Rules button and other `controls`, the dialog and the speech, around `content`. */
  protected renderTabletop(rules: Rules, content: unknown, controls?: unknown): TemplateResult {
    return html`<div class="table" tabindex="-1" @keydown=${this.#press}>
        ${this.dialog.renderTitle(rules, controls)} ${content}
      </div>
      ${this.dialog.render(rules)}
      <div class="sr-only" role="status">${this.#speech?.()}</div>`;
  }

  /** @internal The sheet on show is `first`'s, until the reader asks for another. */
  protected sheetChoice(position: Position, first: string | undefined): SheetChoice {
    if (this.#viewing?.[1] !== position) this.#viewing = undefined;
    const show = (player: string): void => {
      this.#viewing = [player, position];
      this.requestUpdate();
    };
    return { player: this.#viewing?.[0] ?? first ?? position.view.players[0]!.name, show };
  }

  /** @internal The game being played. */
  protected renderPlay(dealer: Dealer, added: Additions = {}): TemplateResult {
    const { current, winners } = dealer.position.view;
    const sheet = this.sheetChoice(dealer.referee.position, current ?? winners[0]);
    return renderPlay(dealer, sheet, added);
  }

  #adoptStyles(root: ShadowRoot): void {
    for (const style of this.styled.flatMap((extra) => (extra.here ? extra.module.styles : []))) {
      if (!this.#adopted.has(style)) adoptStyles(root, [...(root.adoptedStyleSheets ?? []), style]);
      this.#adopted.add(style);
    }
  }

  readonly #press = (event: KeyboardEvent): void => {
    const { dealer } = this;
    const key = event.key?.toLowerCase();
    const typing = (event.composedPath()[0] as Element).matches('input,select,textarea');
    if (!dealer || typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === 'r') dealer.act('roll');
    else if (key === 'b') dealer.act({ type: 'bank' });
    else if (/^\d$/.test(key)) pressDigit(dealer, +key || 10);
    else return;
    event.preventDefault();
  };
}
