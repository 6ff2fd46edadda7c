import { sameDice, type Die, type Event, type Move, type Working } from '../../engine/index.ts';
import { actions, Commentary, Picking, Quiz } from '../../referee/index.ts';
import type { Action, Position, Referee } from '../../referee/index.ts';
import { quickMove } from '../../solver/index.ts';
import { moveWords, narrate, practiceWords, refusal, tableWords } from '../../wording/index.ts';
import type { Value } from '../../wording/index.ts';
import type { SharedGame } from './adviser.ts';
import { spokenCue } from './cues.ts';
import { Pacer } from './pacer.ts';

/** In milliseconds: a roll; a bot's thought; the time to take in one turn before a bot plays on. */
export const TUMBLE = 600;
const THINK = 750;
const HANDOVER = 1300;
/** A game that another tab has just moved is running there, and its bots must not be raced. */
const GIVE_WAY = 3000;

/** What a dealer needs of its element. */
export interface House {
  /** A better bot's move, if there is one. */
  advise(game: SharedGame): Action | undefined;
  /** Called once a move may be shown. */
  moved(player: string, move: Move, after: Position): void;
  /** Speaks, and redraws. */
  readonly say: (...sentences: Value[]) => void;
  redraw(): void;
}

/** Runs one game: it throws the dice, plays the bots, and makes the moves that leave no choice. */
export class Dealer {
  readonly referee: Referee;
  readonly commentary: Commentary;
  readonly shared: SharedGame;
  /** Nothing happens until it is resumed. */
  readonly pacer = new Pacer();
  /** The game as the players may see it, with the dice that they have picked out. */
  picking: Picking;
  /** Whether the player works the points out. */
  practice = false;
  tumbling = false;
  quiz: Quiz | undefined;
  /** Why the last thing that the player tried was not allowed. */
  refused: Value | undefined;

  readonly #house: House;
  /** Who made the last move here. */
  #player = '';

  constructor(house: House, referee: Referee, fromOtherTab = false) {
    const { rules, players, bots, entries } = referee;
    const moves = entries.flatMap((entry) => ('move' in entry ? entry.move : []));
    this.#house = house;
    this.referee = referee;
    this.commentary = new Commentary(referee);
    this.shared = { ruleLines: rules.lines, players, bots, moves };
    this.picking = new Picking(referee.position);
    this.pacer.later(fromOtherTab ? GIVE_WAY : 0, () => this.#carryOn());
  }

  get position(): Position {
    return this.picking.position;
  }

  /** Those of a roll are on the table before the rest of it may be seen. */
  get dice(): readonly Die[] {
    const { position } = this.referee;
    return position === this.position ? this.picking.dice : position.view.dice;
  }

  get botsMove(): boolean {
    return this.referee.bots.includes(this.position.view.current!);
  }

  /** A bot does not begin a round that the people might rather not play. */
  get botWaits(): boolean {
    return this.botsMove && !this.tumbling && this.position.try({ type: 'end' }).ok;
  }

  get botPlays(): boolean {
    return this.botsMove && !this.botWaits;
  }

  /** Picks a die out, or puts it back. */
  tap(place: number): void {
    const { picking, referee } = this;
    const die = this.dice[place];
    if (!die || this.#busy()) return;
    if (picking.refusal) return this.#refuse(refusal(picking.refusal, referee.rules));
    if (die.aside) return this.#refuse(moveWords.setAside);
    this.picking = picking.tapped(place);
    this.quiz = this.refused = undefined;
    this.#house.say(...(this.practice ? [] : this.picking.worth(referee.rules)));
  }

  /** Does what a person asks, after keeping the dice that they picked: all of it, or none. */
  act(action: Action): void {
    if (this.botWaits) return action === 'roll' ? this.#botMove() : this.#try([action]);
    if (this.#busy()) return;
    const moves = this.picking.movesFor(action);
    // In practice the player hears what a keep is worth before deciding what to do next.
    const asked =
      this.practice &&
      moves[1] &&
      (this.#workings(moves[0] as Move)[0] ?? (action as Move).type === 'score');
    this.#try(asked ? moves.slice(0, 1) : moves, true);
  }

  /** Plays the bots' moves without showing each, until a person is needed. */
  skip(): void {
    if (this.botsMove) this.pacer.hurry();
  }

  #busy(): boolean {
    if (this.tumbling) return true;
    const why = this.botsMove
      ? tableWords.notYourMove({ name: this.position.view.current! })
      : this.quiz && !this.quiz.optional && practiceWords.answerFirst;
    if (why) this.#refuse(why);
    return !!why;
  }

  #refuse(why: Value): void {
    this.#house.say((this.refused = why));
  }

  /** What a person in practice has to work out before this move is shown. */
  #workings(move: Move): Working[] {
    const tried = this.practice && !this.botsMove && this.position.try(move);
    return tried && tried.ok ? this.position.workings(tried.events) : [];
  }

  /** Goes on at once, or in practice once the player has worked the move out. */
  #ask(move: Move, optional: boolean, then: () => void): void {
    const { commentary, referee } = this;
    const workings = this.#workings(move);
    if (!workings[0]) return then();
    this.refused = undefined;
    this.quiz = new Quiz(workings, optional, this.#house.say, (praise) => {
      this.quiz = undefined;
      if (praise) commentary.praise(praise);
      then();
    });
    commentary.roundOff(false);
    const rolled = move.type === 'roll' ? [{ ...move, player: this.#player } as Event] : [];
    this.#house.say(...commentary.speech(), ...narrate(rolled, referee.rules), this.quiz.question);
  }

  /** Only the last of the actions may be a roll. */
  #try(wanted: readonly Action[], chosen = false): void {
    let { position } = this;
    const moves: Move[] = [];
    for (const action of wanted) {
      const move =
        typeof action === 'object'
          ? action
          : this.referee.throwDice(position, action === 'roll' ? undefined : action);
      const tried = position.try(move);
      if (!tried.ok) return this.#refuse(refusal(tried.reason, this.referee.rules));
      moves.push(move);
      position = tried.position;
    }
    const make = (): void => {
      moves.forEach((move, at) => this.#make(move, at > 0 || !(chosen || this.botsMove)));
      if (!this.tumbling && !this.quiz) this.#carryOn();
    };
    this.quiz = undefined;
    if (moves[0]!.type === 'roll') make();
    else this.#ask(moves[0]!, chosen, make);
  }

  #make(move: Move, follows: boolean): void {
    const { referee, pacer } = this;
    const { keep, dice } = this.picking;
    const player = (this.#player = this.position.view.current!);
    const rolls = move.type === 'roll';
    // The dice that a person picked stay the ones held, even if others show the same faces.
    const asPicked = move.type === 'keep' ? sameDice(move.faces, keep?.faces ?? []) : !rolls;
    const show = (): void => {
      if (rolls) referee.reveal();
      this.picking = new Picking(referee.position, asPicked ? dice : undefined);
      this.shared.moves.push(move);
      this.commentary.add(follows && !rolls);
      this.#house.moved(player, move, this.position);
    };
    pacer.cancel();
    this.refused = undefined;
    referee.play(move, { player, hidden: rolls });
    if (!rolls || pacer.hurries) return show();
    this.tumbling = true;
    this.#house.redraw();
    pacer.later(TUMBLE, () => {
      this.tumbling = false;
      this.#ask(move, false, () => {
        show();
        this.#carryOn();
      });
    });
  }

  #botMove(): void {
    const { position } = this;
    const advice = this.#house.advise(this.shared);
    const legal =
      typeof advice === 'object' ? position.try(advice).ok : advice && position.view.roll.dice;
    this.#try([legal ? advice! : quickMove(position)]);
  }

  /** Decides what happens once a move has been shown. */
  #carryOn(): void {
    const { commentary, pacer, botPlays } = this;
    const { view } = this.position;
    const [only, another] = this.botsMove ? [] : actions(view);
    this.#house.redraw();
    if (typeof only === 'object' && !another) {
      if (only.type === 'keep') this.picking = this.picking.holding(only.faces);
      return this.#try([only]);
    }
    if (!botPlays) pacer.hurries = false;
    if (!botPlays || view.betweenTurns || this.#player !== view.current) {
      commentary.roundOff(this.referee.bots.includes(this.#player));
      const told = pacer.hurries ? [] : commentary.speech();
      if (told[0]) this.#house.say(...told, ...(botPlays ? [] : spokenCue(view)));
    }
    if (botPlays) pacer.later(view.betweenTurns ? HANDOVER : THINK, () => this.#botMove());
  }
}
