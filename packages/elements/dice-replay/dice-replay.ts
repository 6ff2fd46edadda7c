import { css, html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { parseRecord, type Rules } from '../../language/index.ts';
import { Referee } from '../../referee/index.ts';
import { narrate, replayWords as words, say, type Value } from '../../wording/index.ts';
import { button, recordGoesOn } from '../base/index.ts';
import { renderLayout } from '../dice-table/layout.ts';
import { farkled, renderMat, renderMessage } from '../dice-table/mat.ts';
import { renderSeats } from '../dice-table/seats.ts';
import { renderSheet } from '../dice-table/sheet.ts';
import { Tabletop } from '../dice-table/tabletop.ts';
import { TUMBLE } from '../dice-table/timing.ts';
import { tileRow } from '../tray/index.ts';
import { readExample, type Example } from './example.ts';

const styles = css`
  .caption {
    min-height: 2.8em;
    margin-top: 0;
    font-style: italic;
    text-align: center;
  }
  .steering {
    margin: 0 0 0.8em;
  }
  .foot {
    justify-content: space-between;
    gap: 0;
    font-size: 0.9em;
  }
`;

/**
 * A worked example: steps forward and back through a game record, with its notes as captions, and
 * lets the reader play on from any step. The record is the text inside the element, or comes from
 * `record-from` or `record-src`. A record that carries its own rules needs no others.
 *
 * @tag dice-replay
 * @attr {string} record-from - The id of an element whose text is the record.
 * @attr {string} record-src - The address of a `.game` file.
 * @fires {CustomEvent<DiceEventDetails['dice-move']>} dice-move - The reader, playing on, has made a move.
 * @fires {CustomEvent<DiceEventDetails['dice-turn']>} dice-turn - In playing on, the turn has passed to `detail.player`.
 * @fires {CustomEvent<DiceEventDetails['dice-over']>} dice-over - The game that was played on has ended.
 * @csspart caption - The record's notes on this step.
 * @csspart title - The name of the game.
 * @csspart top - The row with the name of the game and the controls beside it.
 * @csspart rules - The Rules button.
 * @csspart layout - The seats, and then the mat with any sheet.
 * @csspart play - The mat together with the moves under it.
 * @csspart felt - The surface within the mat that the dice lie on.
 * @csspart rail - Where kept dice go.
 * @csspart cry - The stamp of a farkle, hot dice or a bonus.
 * @csspart standings - The players' places, at the end.
 * @csspart moves - The row of buttons under the mat.
 * @csspart roll - A button that rolls.
 * @csspart bank - The button that banks, or scores a hand.
 * @csspart offer - A button for any other move, such as Knock.
 * @csspart skip - The Skip ahead button.
 * @csspart directions - The words on a box that say what it scores.
 * @csspart seats - The list of players.
 * @csspart seat - One player's card, or the kitty's.
 * @csspart current - The seat of the player whose move it is.
 * @csspart winner - The seat of a winner.
 * @csspart out - The seat of a player who is out of the game, or of this roll or play-off.
 * @csspart kitty - The kitty's card.
 * @csspart name - The name on a seat.
 * @csspart remark - The small words on a seat, such as “not on the board”.
 * @csspart progress - The bar that shows how near a player is to the target.
 * @csspart score - A figure on a seat.
 * @csspart counter - One of the rules' counters, on a seat or on the mat.
 * @csspart pile - The tokens on a seat.
 * @csspart token - One token.
 * @csspart mat - The playing area: the status, the felt and the message.
 * @csspart status - Whose turn it is, and its points so far.
 * @csspart result - Who won.
 * @csspart tray - The dice, loose and kept.
 * @csspart die - One die.
 * @csspart held - A die that is kept.
 * @csspart cup - What is left in the cup.
 * @csspart tile - One tile.
 * @csspart shut - A tile that is shut.
 * @csspart message - The words under the dice.
 * @csspart button - Any button but a die or a box.
 * @csspart primary - The main button.
 * @csspart sheet - The score sheet.
 * @csspart box - One row of the sheet or, where it has columns, one cell.
 * @csspart open - A box that is not filled yet.
 * @csspart notice - A word about the record.
 * @csspart dialog - What opens over the example, such as the rule card.
 * @cssprop --dice-felt - The surface that the dice lie on. Without it, `--dice-surface` or else green.
 * @cssprop --dice-seats-width - Puts the seats beside the mat, in a column this wide, on a table of `40em` or more that has no sheet.
 * @cssprop --dice-height - The height of the mat together with the moves. Without it, what suits the game.
 * @cssstate rolling - The dice are tumbling.
 * @cssstate bot-turn - In playing on, it is a bot's move.
 * @cssstate over - The game on show has ended.
 */
export class DiceReplay extends Tabletop {
  static override properties: PropertyDeclarations = {
    recordFrom: { attribute: 'record-from' },
    recordSrc: { attribute: 'record-src' },
  };

  static override styles: CSSResultGroup = [Tabletop.styles, styles];

  declare recordFrom?: string;
  declare recordSrc?: string;

  /** @internal */
  protected override readonly recordGoesOn = recordGoesOn;

  #example: Example | undefined;
  #step = 0;
  /** Set while the dice of `#step` tumble, and the step before is still on show. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** @internal */
  protected override recordSource(): [string | undefined, string | undefined] {
    return [this.recordSrc, this.recordFrom];
  }

  /** @internal */
  protected override rulesInRecord(text: string): string | undefined {
    // Read apart from the moves, so that a slip in one of those is reported as what it is.
    const lines = parseRecord(text).record?.ruleLines;
    return (lines ?? [...text.matchAll(/^\s*rule:(.*)/gim)].map((line) => line[1])).join('\n');
  }

  /** @internal */
  protected override rulesChanged(rules: Rules | undefined): void {
    const read = rules && readExample(this.recordText!, rules);
    if (Array.isArray(read)) this.fail(read);
    this.#example = Array.isArray(read) ? undefined : read;
    this.#open(0);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#show(this.#step);
  }

  /** @internal */
  protected override get tumbling(): boolean {
    return super.tumbling || !!this.#timer;
  }

  /** @internal */
  protected renderGame(rules: Rules): unknown {
    const { dealer } = this;
    if (!dealer) return this.renderTabletop(rules, this.#renderStep(this.#example!));
    const back = (): void => {
      this.#open(this.#step);
      this.#announce();
    };
    const leave = button(say(words.toExample), back, 'quiet');
    return this.renderTabletop(rules, [this.renderPlay(dealer), leave]);
  }

  #renderStep({ whole, stops, warning }: Example): unknown {
    const { onShow, rules } = whole;
    const { view } = onShow;
    const step = this.#step;
    const last = stops.length - 1;
    const reached = whole.positionAfter(stops[step]!);
    const dice = reached.view.dice.map((die) => ({
      ...die,
      fixed: die.aside,
      dull: !die.held && farkled(onShow),
    }));
    const [told = [], notes = []] = this.tumbling ? [] : this.#words();
    const steer = (event: KeyboardEvent): void => {
      const onward = this.tongue.language.catalogue?.dir === 'rtl' ? -1 : 1;
      const way = { ArrowLeft: -onward, ArrowRight: onward }[event.key];
      if (way && !event.altKey && !event.metaKey) this.#go(step + way);
    };
    const sheet = this.sheetChoice(reached, view.current ?? onShow.events.at(-1)?.player);
    const mat = renderMat(
      {
        position: onShow,
        dice,
        tumbling: this.tumbling,
        events: onShow.events,
        turnPoints: view.turnPoints,
        tiles: tileRow(view),
        words: html`${renderMessage(told)}
          <p class="caption" part="caption" ?hidden=${stops[last] === last}>
            <bdi>${notes.join(' ')}</bdi>
          </p>`,
      },
      rules,
    );
    // The steering comes first, where nothing that changes from step to step can move it.
    return html`<div class="moves steering" @keydown=${steer}>
        ${button(say(words.back), () => this.#go(step - 1), '', { off: !step, repeats: true })}
        ${button(say(words.next), () => this.#go(step + 1), 'primary main', { off: step === last, repeats: true })}
      </div>
      ${renderLayout(view, renderSeats(view, { rules, bots: whole.bots, sheet }), mat, renderSheet(view, rules, sheet.player))}
      <div class="row foot" @keydown=${steer}>
        <small>${say(words.step({ step, last }))}</small>
        ${button(say(words.restart), () => this.#go(0), 'quiet', { off: !step })}
        ${view.over ? '' : button(say(words.playOn), () => this.#playOn(), 'quiet')}
      </div>
      ${warning && html`<p class="notice" part="notice">${say(warning)}</p>`}`;
  }

  /** What happened in this step, and what the record's notes say of it. */
  #words(): [told: Value[], notes: string[]] {
    const { whole, stops } = this.#example!;
    const steps = whole.steps.slice(stops[this.#step - 1] ?? 0, stops[this.#step]);
    const events = steps.flatMap((step) => step.events);
    const notes = steps.flatMap(({ entry }) => ('note' in entry ? entry.note : []));
    return [this.#step ? narrate(events, whole.rules) : [words.start], notes];
  }

  #announce(): void {
    this.say(...this.#words().flat());
  }

  /** Leaves any game that was being played on, and shows a step of the example. */
  #open(step: number): void {
    this.deal();
    this.match = this.#example?.whole;
    this.#show(step);
  }

  #show(step: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#step = step;
    this.#example?.whole.reveal(this.#example.stops[step]);
    this.requestUpdate();
  }

  #go(step: number): void {
    const { whole, stops } = this.#example!;
    if (stops[step] === undefined) return;
    const forward = step === this.#step + 1;
    const entry = whole.entries[stops[step - 1]!];
    const land = (): void => {
      this.#show(step);
      this.#announce();
      if (forward) this.showMove(whole.onShow);
    };
    if (!forward || !entry || !('move' in entry) || entry.move.type !== 'roll') return land();
    this.#show(step - 1);
    this.#step = step;
    this.#timer = setTimeout(land, TUMBLE);
  }

  #playOn(): void {
    this.#show(this.#step);
    const { rules, players, entries, bots, shown } = this.#example!.whole;
    const moves = entries.slice(0, shown).filter((entry) => 'move' in entry);
    this.deal(new Referee(rules, players, moves, bots));
    this.sayWhoseTurn();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'dice-replay': DiceReplay;
  }
}
