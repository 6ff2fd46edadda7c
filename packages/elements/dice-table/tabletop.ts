import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { seatOf, type State } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { Dialog, emitMove, RulesElement, sharedStyles } from '../base/index.ts';
import type { Referee } from '../../referee/index.ts';
import { tray, trayStyles } from '../tray/index.ts';
import { tableWords as words } from '../wording/index.ts';
import { registry, type Advice } from './adviser.ts';
import { Dealer, type House } from './dealer.ts';
import { renderMessage, renderStatus } from './mat.ts';
import { afterKeeping, keepIsFinal } from './picking.ts';
import { message, renderMoves, trayDice } from './play.view.ts';
import { renderQuiz } from './quiz.view.ts';
import { renderSeats, slideTokens } from './seats.ts';
import { renderSheet } from './sheet.ts';
import { tableStyles } from './table.styles.ts';

/** What a table and a replay share: the mat, live play on it, speech, keys and focus. */
export abstract class Tabletop extends RulesElement {
  static override styles: CSSResultGroup = [sharedStyles, trayStyles, tableStyles];

  /** @internal The game on show, for followers. */
  declare match?: Referee;
  /** @internal Present while a game is being played. */
  declare protected dealer?: Dealer;
  /** @internal */
  protected readonly dialog = new Dialog(this);

  #advice: Advice | undefined;
  #speech: Node | undefined;
  /** Moves whose tokens have yet to be slid across the table. */
  #fresh: State[] = [];

  readonly #meetAdviser = (): void => {
    this.#advice ??= registry().adviser?.(this, () => this.requestUpdate());
    this.requestUpdate();
  };

  /** @internal Whether the player works the points out. */
  protected practises(): boolean {
    return false;
  }

  /** @internal Called once a move may be seen. */
  protected showMove(after: State): void {
    this.#fresh.push(after);
    this.requestUpdate();
  }

  /** @internal A new node each time, so that the same words twice are spoken twice. */
  protected say(text: string): void {
    this.#speech = document.createElement('p');
    this.#speech.textContent = text.replace(/ +/g, ' ').trim();
    this.requestUpdate();
  }

  /** @internal Stops the game that is being played, and plays this one, if any. */
  protected deal(match?: Referee, seed?: string, fromOtherTab?: boolean): void {
    const house: House = {
      practice: () => this.practises(),
      advise: (state) => this.#advice?.move(state),
      moved: (player, move, after) => {
        this.showMove(after);
        emitMove(this, player, move, after);
      },
      say: (text) => this.say(text),
      redraw: () => this.requestUpdate(),
    };
    this.dealer?.pause();
    this.match = match;
    this.dealer = match && new Dealer(house, match, seed, fromOtherTab);
    if (this.isConnected) this.dealer?.resume();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    registry().tables.add(this.#meetAdviser);
    this.#meetAdviser();
    this.dealer?.resume();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    registry().tables.delete(this.#meetAdviser);
    this.#advice?.stop();
    this.#advice = undefined;
    this.dealer?.pause();
  }

  protected override update(changed: PropertyValues): void {
    const root = this.shadowRoot!;
    const find = (selector: string): HTMLElement | null => root.querySelector(selector);
    const focused = root.activeElement;
    const byKeys = focused?.matches(':focus-visible');
    const asked = find('#answer');
    const { dealer, match } = this;
    this.setState('rolling', dealer ? dealer.tumbling : match && match.shown < match.steps.length);
    this.setState('bot-turn', dealer?.botsMove);
    this.setState('over', match?.stateAfter(match.shown).winners);
    super.update(changed);

    // Focus moves only if it was here, and what had it has gone or a question has been asked.
    if (focused && (!root.activeElement || (!asked && find('#answer'))))
      (find('#answer') ?? find('.main') ?? find('.result p, .setup input'))?.focus({
        preventScroll: !byKeys,
      });
    for (const state of this.#fresh.splice(0).slice(-3)) slideTokens(root, state);
  }

  /** @internal The title, the Rules button, the dialog and the speech, around `content`. */
  protected renderTabletop(rules: Rules, content: unknown): TemplateResult {
    return html`<div class="table" tabindex="-1" @keydown=${this.#press}>
        ${this.dialog.renderTitle(rules)} ${content}
      </div>
      ${this.dialog.render(rules)}
      <div class="sr-only" role="status">${this.#speech}</div>`;
  }

  /** @internal The game being played. `again` is what the end of it offers. */
  protected renderPlay(dealer: Dealer, again?: unknown): TemplateResult {
    const { state, match, tumbling, quiz, refusal, botsMove, picked } = dealer;
    const { rules, winners } = state;
    const practice = this.practises();
    const tap = rules.keeping === 'nothing' ? undefined : (at: number): void => dealer.tap(at);
    const ahead = practice || keepIsFinal(state, picked) ? state : afterKeeping(state, picked);
    const scores = !tumbling && !botsMove && !winners && state.turn.rolls;
    return html`${renderSeats(state, match.bots)}
      <div class="board">
        <div>
          <div class="mat" part="mat">
            ${renderStatus(state, again, ahead.turn.points)}
            ${tray(trayDice(dealer, practice), rules.sides, tap, tumbling)}
            ${quiz && !refusal ? '' : renderMessage(refusal || message(dealer, practice), rules, refusal && 'refusal')}
          </div>
          ${winners ? '' : quiz ? renderQuiz(quiz, rules.sides) : renderMoves(dealer, practice)}
        </div>
        ${renderSheet(ahead, {
          seat: dealer.viewing ?? (winners?.[0] ? seatOf(state, winners[0]) : state.current),
          view: (seat) => {
            dealer.viewing = seat;
            this.requestUpdate();
          },
          score: scores ? (move) => dealer.act(move) : undefined,
          secret: practice,
        })}
      </div>`;
  }

  /** @internal The full script's panel, or a word on how to get it. */
  protected renderCoach({ match, state, picked, tumbling, quiz }: Dealer): TemplateResult {
    const panel = this.#advice?.coach({
      state,
      history: match.steps
        .slice(0, match.shown)
        .flatMap(({ entry }, at) =>
          'move' in entry ? [{ before: match.stateAfter(at), move: entry.move }] : [],
        ),
      bots: match.bots,
      picked,
      busy: tumbling || !!quiz,
    });
    return html`<div part="coach">${panel ?? html`<p class="muted">${words.needsFull}</p>`}</div>`;
  }

  readonly #press = (event: KeyboardEvent): void => {
    const { dealer } = this;
    const key = event.key?.toLowerCase();
    const typing = (event.composedPath()[0] as Element).matches('input,select,textarea');
    if (!dealer || typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (key === 'r') dealer.act('roll');
    else if (key === 'b') dealer.act({ type: 'bank' });
    else if (/^\d$/.test(key)) dealer.tap((+key + 9) % 10);
    else return;
    event.preventDefault();
  };
}
