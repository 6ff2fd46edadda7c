import { html, type LitElement, type TemplateResult } from 'lit';
import { mover } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { button, type Dialog } from '../base/index.ts';
import type { Referee } from '../../referee/index.ts';
import { Setup } from '../setup/index.ts';
import { padWords as words, tableWords } from '../wording/index.ts';
import { offerToEnd } from './calling.ts';
import { chart } from './chart.ts';
import type { Focus } from './focus.ts';
import { gamesPanel } from './games.ts';
import { playersPanel } from './players.ts';
import type { Printer } from './printing.ts';
import type { Scorekeeper } from './scorekeeper.ts';
import { winsIn } from '../../referee/index.ts';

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
    const notice = (event: Event): void => {
      this.#here = event.composedPath().some((node) => (node as Element).className === 'drawer');
    };
    for (const type of ['click', 'keydown', 'pointerdown'])
      host.addEventListener(type, notice, true);
  }

  get settingUp(): boolean {
    const { referee: match } = this.#keeper.saves;
    return !match || match === this.#behind;
  }

  /** What came of the latest action, for the eye: beside the control that was used. */
  message(inDrawer: boolean): TemplateResult {
    const { said, refused } = this.#keeper;
    const text = inDrawer === (this.#here && !!this.#open) ? said : '';
    return html`<p class="said ${text && refused ? 'notice' : 'muted'}" part="message">${text}</p>`;
  }

  /** The rules that the set-up form has ticked. */
  chosen(rules: Rules): Rules | undefined {
    return this.#setup.chosen(rules).rules;
  }

  /** The tally in words. A long one is counted between redraws, and only for someone who is here. */
  tally({ name }: Rules): string {
    const wins = winsIn(name, this.#keeper.saves.earlier(), this.#keeper.saves.referee);
    if (wins) return words.tally(wins);
    if (!this.#keeper.used && this.#open !== 'games') return '';
    clearTimeout(this.#counting);
    this.#counting = setTimeout(() => this.#host.requestUpdate());
    return words.counting;
  }

  renderSetup(rules: Rules): unknown {
    const begin = (match: Referee): void => {
      this.#behind = this.#open = undefined;
      this.#keeper.begin(match);
    };
    const cancel = (): void => {
      this.#behind = undefined;
      this.#keeper.say(words.unchanged);
    };
    return [
      this.#setup.render(rules, begin),
      this.#keeper.saves.referee ? button(words.cancel, cancel, 'quiet') : '',
    ];
  }

  /** A follower, which is not `writable`, has only the chart. */
  render(rules: Rules, match: Referee | undefined, writable: boolean): TemplateResult {
    const keeper = this.#keeper;
    const playing = writable && !this.settingUp;
    const panels: Record<Drawer, false | undefined | (() => unknown)> = {
      players: playing && (() => playersPanel(keeper)),
      chart: (playing || !writable) && match && (() => chart(match)),
      games: writable && (() => this.#renderGames(rules, match)),
    };
    const adjust = (): void => {
      this.#open = undefined;
      keeper.settle('');
      keeper.jot({ adjusting: mover(keeper.state).name });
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
        ${words.drawers[drawer]}
      </button>`;
    const panel = this.#open && panels[this.#open];
    return html`<div class="row tools">
        ${playing ? button(words.adjust, adjust, 'quiet') : ''}
        ${(['players', 'chart', 'games'] as const).map((drawer) => (panels[drawer] ? toggle(drawer) : ''))}
      </div>
      ${panel ? html`<div class="drawer">${panel()} ${this.message(true)}</div>` : ''}`;
  }

  #renderGames(rules: Rules, match?: Referee): unknown {
    const keeper = this.#keeper;
    const newGame = (): void => {
      this.#setup.reset(match);
      this.#behind = match;
      this.#open = undefined;
      keeper.settle('');
      this.#focus.send();
    };
    const buttons = [
      match && [
        button(words.rematch, () => offerToEnd(keeper, this.#dialog, () => keeper.rematch())),
        button(tableWords.newGame, () => offerToEnd(keeper, this.#dialog, newGame)),
        button(words.print, () => this.#printer.print(false)),
      ],
      button(words.printBlank, () => this.#printer.print(true)),
    ];
    const earlier = keeper.saves.earlier();
    const more = (): void => {
      this.#gamesShown += GAMES_SHOWN;
      this.#host.requestUpdate();
    };
    return gamesPanel(
      keeper,
      rules,
      earlier.slice(0, this.#gamesShown),
      this.tally(match?.rules ?? rules),
      buttons,
      earlier[this.#gamesShown] ? button(words.moreGames, more, 'quiet') : '',
    );
  }
}
