import { html, type LitElement, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import { beginGame, rematch, winsIn } from '../../referee/index.ts';
import type { Referee, SavedGame, Scorekeeper } from '../../referee/index.ts';
import {
  list,
  padWords as words,
  say,
  sayAll,
  tableWords,
  type Value,
} from '../../wording/index.ts';
import { button, type Dialog } from '../base/index.ts';
import { Setup } from '../setup/index.ts';
import { offerToEnd } from './calling.ts';
import { chart } from './chart.ts';
import type { Focus } from './focus.ts';
import { earlierGames, fileButtons } from './games.ts';
import { playersPanel } from './players.ts';
import type { Printer } from './printing.ts';

type Drawer = keyof typeof words.drawers;

/** How many more of the earlier games are listed at a time. */
const GAMES_SHOWN = 20;

/** All that is not needed on every turn: the row of tools, what each opens, and the set-up form. */
export class Drawers {
  readonly #host: LitElement;
  readonly #keeper: Scorekeeper;
  readonly #focus: Focus;
  readonly #printer: Printer;
  readonly #dialog: Dialog;
  readonly #setup: Setup;
  #gamesShown = GAMES_SHOWN;
  /** The earlier games, listed at most once for each redraw. */
  #listed: SavedGame[] | undefined;
  #counting: ReturnType<typeof setTimeout> | undefined;
  #open: Drawer | undefined;
  /** The game that the set-up form stands in front of. */
  #behind: Referee | undefined;
  /** Whether the latest action was made in a drawer, so that what came of it is shown there. */
  #here = false;

  constructor(
    host: LitElement,
    keeper: Scorekeeper,
    focus: Focus,
    printer: Printer,
    dialog: Dialog,
  ) {
    this.#host = host;
    this.#keeper = keeper;
    this.#focus = focus;
    this.#printer = printer;
    this.#dialog = dialog;
    this.#setup = new Setup(host);
    host.addController({ hostUpdate: () => (this.#listed = undefined) });
    const notice = (event: Event): void => {
      this.#here = event.composedPath().some((node) => (node as Element).className === 'drawer');
    };
    for (const type of ['click', 'keydown', 'pointerdown'])
      host.addEventListener(type, notice, true);
  }

  get settingUp(): boolean {
    const { referee } = this.#keeper.saves;
    return !referee || referee === this.#behind;
  }

  get #earlier(): SavedGame[] {
    return (this.#listed ??= this.#keeper.saves.earlier());
  }

  /** What came of the latest action, for the eye: beside the control that was used. */
  message(inDrawer: boolean): TemplateResult {
    const { said, refused } = this.#keeper;
    const text = inDrawer === (this.#here && !!this.#open) ? sayAll(said) : '';
    return html`<p class="said ${text && refused ? 'notice' : 'muted'}" part="message">${text}</p>`;
  }

  /** The rules that the set-up form has ticked. */
  chosen(rules: Rules): Rules | undefined {
    return this.#setup.chosen(rules).rules;
  }

  /** The tally in words. A long one is counted between redraws, and only for someone who is here. */
  tally(rules: Rules): Value {
    const wins = winsIn(rules, this.#earlier, this.#keeper.saves.referee);
    const each = wins?.map(([name, count]) => words.games.wins({ name, count }));
    if (each) return each[0] ? words.games.tally({ wins: list(each) }) : '';
    if (!this.#keeper.used && this.#open !== 'games') return '';
    clearTimeout(this.#counting);
    this.#counting = setTimeout(() => this.#host.requestUpdate());
    return words.games.counting;
  }

  renderSetup(rules: Rules): unknown {
    const begin = (referee: Referee): void => {
      this.#behind = this.#open = undefined;
      beginGame(this.#keeper, referee);
    };
    const cancel = (): void => {
      this.#behind = undefined;
      this.#keeper.say([words.correction.unchanged]);
    };
    return [
      this.#setup.render(rules, begin),
      this.#keeper.saves.referee ? button(say(words.correction.cancel), cancel, 'quiet') : '',
    ];
  }

  /** A follower, which is not `writable`, has only the chart. */
  render(rules: Rules, referee: Referee | undefined, writable: boolean): TemplateResult {
    const keeper = this.#keeper;
    const playing = writable && !this.settingUp;
    const panels: Record<Drawer, false | undefined | (() => unknown)> = {
      players: playing && (() => playersPanel(keeper)),
      chart: (playing || !writable) && referee && (() => chart(referee)),
      games: writable && (() => this.#renderGames(rules, referee)),
    };
    const adjust = (): void => {
      this.#open = undefined;
      keeper.settle();
      keeper.jot({ adjusting: keeper.mover });
      this.#focus.send();
    };
    const toggle = (drawer: Drawer): TemplateResult =>
      html`<button
        class="quiet"
        part="button"
        aria-expanded=${drawer === this.#open}
        @click=${() => {
          this.#open = drawer === this.#open ? undefined : drawer;
          this.#host.requestUpdate();
        }}
      >
        ${say(words.drawers[drawer])}
      </button>`;
    const panel = this.#open && panels[this.#open];
    return html`<div class="row tools">
        ${playing ? button(say(words.adjust.title), adjust, 'quiet') : ''}
        ${(['players', 'chart', 'games'] as const).map((drawer) => (panels[drawer] ? toggle(drawer) : ''))}
      </div>
      ${panel ? html`<div class="drawer">${panel()} ${this.message(true)}</div>` : ''}`;
  }

  #renderGames(rules: Rules, referee?: Referee): unknown {
    const keeper = this.#keeper;
    const newGame = (): void => {
      this.#setup.reset(referee);
      this.#behind = referee;
      this.#open = undefined;
      keeper.settle();
      this.#focus.send();
    };
    const more = (): void => {
      this.#gamesShown += GAMES_SHOWN;
      this.#host.requestUpdate();
    };
    const goOn = (next: () => void) => (): void => offerToEnd(keeper, this.#dialog, next);
    const earlier = this.#earlier;
    return html`<div class="choices">
        ${
          referee && [
            button(
              say(words.games.rematch),
              goOn(() => rematch(keeper)),
            ),
            button(say(tableWords.newGame), goOn(newGame)),
            button(say(words.games.print), () => this.#printer.print(false)),
          ]
        }
        ${button(say(words.games.printBlank), () => this.#printer.print(true))}
        ${fileButtons(keeper, rules)}
      </div>
      <p><strong>${say(this.tally(referee?.rules ?? rules))}</strong></p>
      ${earlierGames(keeper, rules, earlier.slice(0, this.#gamesShown))}
      ${earlier[this.#gamesShown] ? button(say(words.games.more), more, 'quiet') : ''}`;
  }
}
