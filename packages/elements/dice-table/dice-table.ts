import { html, type PropertyDeclarations, type PropertyValues } from 'lit';
import { seededDice } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { hashOf, Referee, seatedGame, seatingOf, seatsIn, today } from '../../referee/index.ts';
import { say, tableWords as words } from '../../wording/index.ts';
import { button, muted, playersText, type Extras, type Players } from '../base/index.ts';
import { browserSaves } from '../saves/saves.ts';
import type { Setup } from '../setup/index.ts';
import { CoachPanel } from './coach-panel.ts';
import { PRACTICE, type Dealer } from './dealer.ts';
import { extrasForAttributes, extrasForRules, MENU, SAVES, SETUP } from './extras.ts';
import { letterbox } from './inbox.ts';
import { SHEET } from './layout.ts';
import type { PostTable } from './post.ts';
import { Tabletop } from './tabletop.ts';

/** A new game with the same rules and players, and only its first entries. */
const upTo = ({ rules, players, entries, bots, day }: Referee, count: number): Referee =>
  Object.assign(new Referee(rules, players, entries.slice(0, count), bots), { day });

const seatsOf = (game?: Pick<Referee, 'players' | 'bots'>): string =>
  JSON.stringify([game?.players, game?.bots]);

/**
 * Plays any rule file with dice on the screen, for people and bots.
 *
 * @tag dice-table
 * @attr {string} players - Names with commas between, in order of play; `(bot)` after a name makes it a bot's. Without it, a set-up form is shown. The property also takes an array of names.
 * @attr {string} seed - Any text. Every game with the same seed has the same run of dice.
 * @attr {string} save - A name under which the game is saved in this browser after every move; `off` for none.
 * @attr {boolean} locked - Readers may not choose house rules, nor other seats than `players`.
 * @attr {boolean} daily - Every reader has the same dice on the same date, and a result to share. The day's game is saved.
 * @attr {boolean} practice - The player works out the points before being told them.
 * @attr {boolean} coach - Shows the odds and the best move. It needs `housedice-full.js`.
 * @fires {CustomEvent<DiceEventDetails['dice-move']>} dice-move - A move has been made; for a roll, once the dice have settled.
 * @fires {CustomEvent<DiceEventDetails['dice-turn']>} dice-turn - The turn has passed to `detail.player`.
 * @fires {CustomEvent<DiceEventDetails['dice-over']>} dice-over - The game has ended.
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
 * @csspart again - The Play again button.
 * @csspart new-game - The New game button.
 * @csspart more - The button that opens the menu.
 * @csspart copy - In the menu, the Copy game button.
 * @csspart send - In the menu, the Send this game button.
 * @csspart resume - In the menu, a button that goes back to a game that was put aside.
 * @csspart share - The Share the result button of a `daily` table.
 * @csspart sound - In the menu, the switch for sound.
 * @csspart vibration - In the menu, the switch for vibration.
 * @csspart pace - In the menu, the choice of the bots' pace.
 * @csspart setup - The set-up form.
 * @csspart house-rules - The part of that form in which the rules are chosen.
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
 * @csspart question - The question asked in practice.
 * @csspart coach - The coach's panel.
 * @csspart log - In the menu, the game log.
 * @csspart notice - A word about saving, or about the set-up form.
 * @csspart dialog - What opens over the table, such as the rule card.
 * @cssprop --dice-felt - The surface that the dice lie on. Without it, `--dice-surface` or else green.
 * @cssprop --dice-seats-width - Puts the seats beside the mat, in a column this wide, on a table of `40em` or more that has no sheet.
 * @cssprop --dice-height - The height of the mat together with the moves. Without it, what suits the game.
 * @cssstate setup - The set-up form is on show in place of a game.
 * @cssstate rolling - The dice are tumbling.
 * @cssstate bot-turn - It is a bot's move.
 * @cssstate over - The game has ended.
 */
export class DiceTable extends Tabletop {
  static override properties: PropertyDeclarations = {
    players: {},
    seed: {},
    save: {},
    locked: { type: Boolean },
    daily: { type: Boolean },
    practice: { type: Boolean },
    coach: { type: Boolean },
  };

  declare seed?: string;
  declare save?: string;
  declare locked?: boolean;
  declare daily?: boolean;
  declare practice?: boolean;
  declare coach?: boolean;

  #players?: string;

  get players(): string | undefined {
    return this.#players;
  }

  set players(players: Players | undefined) {
    this.#players = playersText(players);
  }

  /** @internal */
  protected override readonly styled = [SHEET, SETUP, PRACTICE, MENU, SAVES];

  readonly #coach = new CoachPanel(this);
  readonly #saves = browserSaves(this, (referee, fromOtherTab) =>
    this.#loaded(referee, fromOtherTab),
  );
  readonly #post: PostTable = {
    host: this,
    dialog: this.dialog,
    saves: this.#saves,
    admits: (game) => this.#admits(game),
    receive: (link) => this.dialog.once(SAVES, ({ receive }) => receive(this.#post, link)),
    open: (game, replace, news) => {
      this.#begin(game, replace);
      this.sayWhoseTurn(news);
    },
    resume: (game) => {
      this.dialog.close();
      this.match?.reveal();
      this.#saves.resume(game);
      this.sayWhoseTurn();
    },
  };
  /** Made when it is first shown or asked. */
  #form: Setup | undefined;
  /** The properties that have changed, and have yet to take effect. */
  readonly #changed = new Set<PropertyKey>();
  /** What `players` asked for when the game was last looked for. */
  #seating = '';
  #rulesChanged = false;
  #badPlayers = false;

  constructor() {
    super();
    this.addController(letterbox(this.#post));
  }

  get #setup(): Setup {
    return (this.#form ??= new SETUP.module.Setup(this, true));
  }

  /** @internal */
  protected override extrasFor(rules: Rules): Extras {
    return [...extrasForAttributes(this), ...extrasForRules(rules)];
  }

  /** @internal */
  protected override rulesChanged(): void {
    this.deal();
    this.#rulesChanged = true;
    this.#badPlayers = false;
  }

  /** @internal The rules being played by, where the players have had a say in them. */
  get inForce(): Rules | undefined {
    const page = this.rulebook;
    return this.match?.rules ?? (page && SETUP.here ? this.#setup.chosen(page) : page);
  }

  protected override willUpdate(changes: PropertyValues): void {
    for (const name of changes.keys()) this.#changed.add(name);
    if (!this.awaitsExtra) this.#takeUp(this.#changed);
    this.setState('setup', this.rulebook && !this.failures && !this.match);
  }

  /** Turns to the game that the page now asks for. */
  #takeUp(changed: Set<PropertyKey>): void {
    const running = this.match;
    const seating = changed.has('players') ? seatingOf(this.players) : this.#seating;
    if (
      this.#rulesChanged ||
      changed.has('save') ||
      changed.has('daily') ||
      seating !== this.#seating
    ) {
      const reseated = seating !== this.#seating;
      this.#seating = seating;
      this.#form?.reset();
      this.#saves.use(
        this.daily && this.save !== 'off' ? `daily:${this.save ?? ''}` : (this.save ?? undefined),
        this.rulebook,
        this.players,
        ({ reading: { referee } }) => !referee || this.#asksFor(referee),
      );
      if (this.daily && this.rulebook)
        SAVES.module.turnToDay(this.#saves, today(), () => this.#begin(this.#seated()));
      // A game under way, given a name with nothing saved under it, is saved there.
      const goesOn =
        running?.steps.length &&
        !changed.has('daily') &&
        (!reseated || seatsOf(running) === seatsOf(this.match));
      if (goesOn && !this.match?.steps.length) {
        running.reveal();
        this.#begin(running);
      }
    } else if (changed.has('seed')) {
      this.#form?.reset();
      this.#begin(this.#seated());
    }
    this.#rulesChanged = false;
    if (this.dealer) this.dealer.practice = !!this.practice;
    if (changed.has('practice')) this.dealer?.quiz?.drop();
    changed.clear();
  }

  /** @internal */
  protected renderGame(rules: Rules): unknown {
    const { dealer } = this;
    const welcome = (): unknown =>
      SETUP.here ? SETUP.module.renderWelcome(rules, this.#renderSetup()) : '';
    return this.renderTabletop(
      this.inForce ?? rules,
      [
        SAVES.here ? SAVES.module.saveNotices(this.#saves) : '',
        dealer ? this.#renderTable(dealer) : welcome(),
      ],
      dealer && this.#renderControls(dealer),
    );
  }

  #renderSetup(): unknown {
    const seed = this.#day ?? this.seed;
    const random = seed ? seededDice(`first ${seed}`) : undefined;
    return this.#setup.render(this.rulebook!, (referee) => this.#start(referee), random);
  }

  #renderTable(dealer: Dealer): unknown {
    const again = (): void =>
      this.#start(this.#admits(dealer.referee) ? upTo(dealer.referee, 0) : this.#seated());
    return this.renderPlay(dealer, {
      again:
        dealer.referee.day && SAVES.here
          ? SAVES.module.renderShare(this.#post, dealer.referee, this.rulebook!)
          : button(say(words.playAgain), again, 'primary', { part: 'again' }),
      coach: this.coach ? this.#coach.render(dealer, this.adviser, this.tongue.wishes) : '',
    });
  }

  #renderControls(dealer: Dealer): unknown {
    const { referee } = dealer;
    const afresh = (): void => this.#start(this.#seated());
    const giveUp = html`<p>${say(words.giveUp)}</p>
      ${button(say(words.newGame), afresh, 'primary')}`;
    const newGame = (): void => {
      const underWay = referee.steps.length && !dealer.position.view.over;
      if (!this.locked || !this.players?.trim())
        this.dialog.once(SETUP, ({ givesUp }) => {
          this.#setup.reset(referee);
          this.dialog.show(() => [underWay ? muted(givesUp) : '', this.#renderSetup()]);
        });
      else if (underWay) this.dialog.show(() => giveUp);
      else afresh();
    };
    const menu = (): void =>
      this.dialog.once(MENU, ({ renderMenu }) =>
        this.dialog.show(() => renderMenu(dealer, this.#post)),
      );
    return [
      button(say(words.newGame), newGame, 'quiet', { part: 'new-game' }),
      button('•••', menu, 'quiet more', { name: say(words.more), part: 'more' }),
    ];
  }

  get #day(): string | undefined {
    return this.daily ? today() : undefined;
  }

  /** The game that `players` asks for; none if it is absent or will not do. */
  #seated(): Referee | undefined {
    const { rulebook: rules, players } = this;
    if (this.#badPlayers) this.failures = undefined;
    this.#badPlayers = false;
    if (!rules || !players?.trim()) return undefined;
    const seated = seatedGame(rules, players, true);
    if (seated instanceof Referee) return Object.assign(seated, { day: this.#day });
    this.#badPlayers = true;
    this.fail([{ code: seated.code, message: seated.message }]);
  }

  /** A locked table may yet have another game, from before it was locked. */
  #admits(game: Referee): boolean {
    return !this.locked || (hashOf(game.rules) === hashOf(this.rulebook!) && this.#asksFor(game));
  }

  #asksFor(referee: Referee): boolean {
    return !this.players?.trim() || seatsOf(referee) === seatsOf(seatsIn(this.players));
  }

  #loaded(stored: Referee | undefined, fromOtherTab: boolean): void {
    const seated = this.#seated();
    let referee = stored ?? seated;
    // A table cannot mend a move that is refused, so it plays on from there, beside the save.
    if (referee?.snag) referee = upTo(referee, referee.steps.length);
    this.#saves.follow(referee);
    this.deal(referee, this.seed, fromOtherTab);
  }

  #begin(referee: Referee | undefined, replace = false): void {
    this.dialog.close();
    this.#saves.begin(referee, replace);
    this.deal(referee, this.seed);
  }

  /** Begins a game that the player has asked for, in place of the last. */
  #start(referee: Referee | undefined): void {
    if (referee) referee.day = this.#day;
    this.#begin(referee, true);
    if (referee) this.sayWhoseTurn(...this.dealer!.commentary.news);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'dice-table': DiceTable;
  }
}
