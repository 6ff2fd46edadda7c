import { html, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Rules } from '../../language/index.ts';
import { beginGame, Referee, Scorekeeper, seatedGame, writingAt } from '../../referee/index.ts';
import { HouseRules, takeUp, type Saves } from '../../referee/index.ts';
import { padWords as words } from '../../wording/index.ts';
import {
  emit,
  emitMove,
  emitTurn,
  muted,
  utterance,
  playersText,
  type Players,
} from '../base/index.ts';
import { BOTS, Dialog, RulesElement, sharedStyles } from '../base/index.ts';
import { saveNotices } from '../saves/notices.ts';
import { browserSaves } from '../saves/saves.ts';
import { setupStyles } from '../setup/index.ts';
import { trayStyles } from '../tray/index.ts';
import { bestKeep, wantsBestKeep } from './best-keep.ts';
import type { Desk } from './desk.ts';
import { Drawers } from './drawers.ts';
import { entryStyles } from './entry.styles.ts';
import { entryPanel } from './entry.ts';
import { keepFocus } from './focus.ts';
import { pressKey } from './keys.ts';
import { paperStyles } from './paper.styles.ts';
import { printStyles } from './printing.styles.ts';
import { Printer, printout } from './printing.ts';
import { Scroller } from './scroller.ts';
import { standingsStyles } from './standings.styles.ts';
import { keepAwake } from './wake-lock.ts';

/**
 * Keeps the score of a game played with real dice, and saves it. With `for`, it shows the score of
 * another element's game instead.
 *
 * @tag score-pad
 * @attr {string} players - Names with commas between, in order of play. Without it, a set-up form is shown. The property also takes an array of names.
 * @attr {string} save - The name under which games are saved in this browser: `pad` unless given, and `off` for none. A pad with `for` never saves.
 * @attr {boolean} locked - The set-up form offers no house rules.
 * @fires {CustomEvent<DiceEventDetails['dice-move']>} dice-move - A move has been added to the end of the game.
 * @fires {CustomEvent<DiceEventDetails['dice-turn']>} dice-turn - The turn has passed to `detail.player`, by a move, a correction, an undo or a new game.
 * @fires {CustomEvent<DiceEventDetails['dice-over']>} dice-over - The game has ended, or a correction has changed who won.
 * @csspart title - The name of the game.
 * @csspart top - The row with the name of the game and the controls beside it.
 * @csspart rules - The Rules button.
 * @csspart setup - The set-up form.
 * @csspart house-rules - The part of that form in which the rules are chosen.
 * @csspart progress - Which round it is, of how many, and the target.
 * @csspart standings - Everybody's score above the paper, shown for five players or more, or when their columns do not fit.
 * @csspart standing - One player's card there.
 * @csspart paper - The ruled paper that the table is on.
 * @csspart player - A name at the head of a column.
 * @csspart label - The heading of a row.
 * @csspart cell - A cell of the table.
 * @csspart current - The name and the cells of the player whose move it is.
 * @csspart winner - The name of a winner.
 * @csspart total - A cell of the row that decides the game.
 * @csspart kitty - The kitty's cell.
 * @csspart token - One token.
 * @csspart mark - One thing written in a cell.
 * @csspart farkle - A mark for a turn that came to nothing.
 * @csspart open - A box that may be filled now.
 * @csspart entry - The panel in which a turn is entered.
 * @csspart status - Whose turn it is, or who won.
 * @csspart message - What came of the latest action, or why it was refused.
 * @csspart button - Any button but a die or a mark.
 * @csspart primary - The main button.
 * @csspart key - A key of the number pad, or a face to tap in.
 * @csspart tray - The row of dice.
 * @csspart die - One die.
 * @csspart held - A die that is kept.
 * @csspart tile - One tile.
 * @csspart shut - A tile that is shut.
 * @csspart chart - The chart of the scores.
 * @csspart notice - A word about saving, or about an entry that no longer fits.
 * @csspart dialog - What the rule card opens in.
 * @cssstate setup - The set-up form is on show in place of a game.
 * @cssstate editing - A past entry is being changed.
 * @cssstate over - The game has ended.
 */
export class ScorePad extends RulesElement {
  static override properties: PropertyDeclarations = {
    players: {},
    save: {},
    locked: { type: Boolean },
  };

  static override styles: CSSResultGroup = [
    sharedStyles,
    setupStyles,
    trayStyles,
    paperStyles,
    standingsStyles,
    entryStyles,
    printStyles,
  ];

  declare save?: string;
  declare locked?: boolean;

  #players?: string;

  get players(): string | undefined {
    return this.#players;
  }

  set players(players: Players | undefined) {
    this.#players = playersText(players);
  }

  readonly #saves: Saves = browserSaves(this, (referee, fromOtherTab, before) => {
    takeUp(this.#keeper, fromOtherTab, before);
    if (!referee) this.#saves.follow(this.#seated());
  });
  readonly #keeper = new Scorekeeper(
    this.#saves,
    {
      speak: (sentences) => {
        this.#speech = utterance(sentences);
        this.requestUpdate();
      },
      moved: (player, move, after) => emitMove(this, player, move, after),
      turned: (now) => emitTurn(this, now),
    },
    bestKeep,
  );
  readonly #desk: Desk = {
    host: this,
    keeper: this.#keeper,
    sendFocus: keepFocus(this),
    dialog: new Dialog(this),
  };
  readonly #scroller = new Scroller(this.#desk);
  readonly #printer = new Printer(this, () => this.performUpdate());
  readonly #drawers = new Drawers(this.#desk, this.#printer);
  #speech: (() => Node) | undefined;
  #stale = false;

  constructor() {
    super();
    // A pad that nobody has touched is only part of a page, which has no call to keep a screen on.
    keepAwake(this, () => this.#keeper.used && this.match && !this.match.position.view.over);
  }

  /** @internal The game that this pad keeps, for followers. */
  get match(): Referee | undefined {
    return this.#saves.referee;
  }

  /** @internal */
  get inForce(): Rules | undefined {
    const drawers = this.#drawers;
    return drawers.settingUp
      ? this.rulebook && drawers.setup.chosen(this.rulebook)
      : this.match!.rules;
  }

  /** @internal */
  protected override rulesChanged(): void {
    this.#stale = true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const keeper = this.#keeper;
    const running = this.match;
    if (this.#stale || changed.has('save') || changed.has('for')) {
      this.#saves.use(this.save || 'pad', this.for ? undefined : this.rulebook, this.players);
      // A game under way, given a name with nothing saved under it, is saved there.
      if (!this.#stale && !this.for && running?.entries[0] && !this.match?.entries[0]) {
        this.#saves.begin(running);
        keeper.settle();
      }
    } else if (changed.has('players')) {
      const seated = this.#seated();
      const saved = seated && this.#saves.reseat(this.players);
      if (seated && !saved && String(seated.players) !== String(running?.players))
        beginGame(keeper, seated);
    }
    this.#stale = false;
    if (this.match && wantsBestKeep(this.match)) this.supplies.fetch(BOTS);
    const shown = this.leader?.match ?? this.match;
    this.setState('setup', this.rulebook && !this.for && this.#drawers.settingUp);
    this.setState('editing', keeper.mending);
    this.setState('over', shown?.onShow.view.over);
  }

  /** @internal */
  protected renderGame(ours: Rules): unknown {
    const referee = this.for ? this.leader?.match : this.match;
    const rules = (this.for ? referee?.rules : this.inForce) ?? ours;
    const { dialog } = this.#desk;
    const { printing } = this.#printer;
    return html`${dialog.renderTitle(rules)}
      <div
        class=${printing ? 'screen' : ''}
        @keydown=${(event: KeyboardEvent) => pressKey(event, this.renderRoot)}
      >
        ${this.for ? this.#scroller.render(rules, referee) : [saveNotices(this.#saves), this.#renderOwn(ours)]}
        ${this.#drawers.render(ours, referee, !this.for)}
      </div>
      ${printing ? html`<div class="printout">${printout(rules, referee)}</div>` : ''}
      ${dialog.render(rules)}
      <div class="sr-only" role="status">${this.#speech?.()}</div>`;
  }

  #renderOwn(ours: Rules): unknown {
    const drawers = this.#drawers;
    if (drawers.settingUp) return drawers.renderSetup(ours);
    const { rules, position } = this.match!;
    return html`${HouseRules.allow(ours, rules) ? '' : muted(words.ownRules)}
      <div class="pad ${position.view.sheet[0] ? 'sheet' : writingAt(position) ? '' : 'dice-only'}">
        ${this.#scroller.render(rules, this.match, true)}
        ${entryPanel(this.#keeper, drawers.message(false), () => drawers.tally(rules))}
      </div>`;
  }

  /** The game that `players` asks for. If those will not do, the pad says why, and asks for others. */
  #seated(): Referee | undefined {
    const { rulebook: rules, players } = this;
    if (!rules || this.for || !players?.trim()) return undefined;
    const seated = seatedGame(rules, players);
    if (seated instanceof Referee) return seated;
    const { why, ...problem } = seated;
    this.#keeper.say([why], true);
    console.error(`<score-pad>: ${problem.message}`);
    emit(this, 'dice-error', { problems: [problem] });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'score-pad': ScorePad;
  }
}
