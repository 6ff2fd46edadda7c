import { sameDice, without } from '../../engine/index.ts';
import type { Die, Event, Move, Working } from '../../engine/index.ts';
import { Extra } from '../../extras/index.ts';
import { actions, Commentary, Picking } from '../../referee/index.ts';
import type { Action, Position, Quiz, Referee } from '../../referee/index.ts';
import { moveWords, narrate, refusal, tableWords } from '../../wording/index.ts';
import type { Value } from '../../wording/index.ts';
import { BOTS } from '../base/bots.ts';
import type { SharedGame } from './adviser.ts';
import { shownCue, spokenCue } from './cues.ts';
import type { House } from './house.ts';
import { Pacer } from './pacer.ts';
import practice from './practice.extra.ts';
import { isRollCall, RollCall } from './roll-call.ts';
import { GIVE_WAY, HANDOVER, leavesItToPeople, speaksAtOnce, THINK, TUMBLE } from './timing.ts';

export const PRACTICE = /* @__PURE__ */ new Extra(practice);

/** Runs one game: it throws the dice, plays the bots, and makes the moves that leave no choice. */
export class Dealer {
  readonly referee: Referee;
  readonly commentary: Commentary;
  readonly shared: SharedGame;
  /** Nothing happens until it is resumed. */
  readonly pacer = new Pacer();
  /** The game as the players may see it, with the dice that they have picked out. */
  picking: Picking;
  /** The tiles that the player has picked out to shut, lowest first. */
  tiles: readonly number[] = [];
  /** Who will bank after a shared roll, from when a person is due to speak until all have. */
  call: RollCall | undefined;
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
    this.#openCall();
    this.pacer.later(fromOtherTab ? GIVE_WAY : 0, () => this.#carryOn());
  }

  get position(): Position {
    return this.picking.position;
  }

  /** Those of a roll are on the table before the rest of it may be seen. */
  get dice(): readonly Die[] {
    const { position } = this.referee;
    return position === this.position ? this.picking.read : position.view.dice;
  }

  get botsMove(): boolean {
    return this.referee.bots.includes(this.position.view.current!);
  }

  get botWaits(): boolean {
    return this.botsMove && !this.tumbling && leavesItToPeople(this.position);
  }

  get botPlays(): boolean {
    return this.botsMove && !this.botWaits;
  }

  /** Whether several people share the rolls, and so say that they bank by a tap on their seats. */
  get tapsSeats(): boolean {
    const { together, players } = this.position.view;
    return together && players.length - this.referee.bots.length > 1;
  }

  /** In practice the player works out what dice are worth, unless that does nothing but rank them. */
  get hidesWorth(): boolean {
    return this.practice && !this.position.view.ranksOnly;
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
    this.#house.say(...(this.hidesWorth ? [] : this.picking.worth(referee.rules)));
  }

  /** Picks a tile out, or puts it back. */
  tapTile(tile: number): void {
    if (this.#busy()) return;
    const tried = this.position.try({ type: 'shut', tiles: [tile] });
    if (!tried.ok && tried.reason.code !== 'tile-sum')
      return this.#refuse(refusal(tried.reason, this.referee.rules));
    this.tiles =
      (without(this.tiles, [tile]) as number[] | undefined) ??
      [...this.tiles, tile].sort((a, b) => a - b);
    this.quiz = this.refused = undefined;
    this.#house.redraw();
  }

  /** Marks a person as banking after a shared roll, or as staying after all. */
  tapSeat(name: string): void {
    if (this.#busy() || this.call?.closed !== false) return;
    this.call.toggle(name);
    this.refused = undefined;
    this.#house.redraw();
  }

  /** Does what a person asks, after keeping the dice that they picked: all of it, or none. */
  act(action: Action): void {
    if (this.botWaits) return action === 'roll' ? this.#botMove() : this.#try([action]);
    if (this.#busy()) return;
    if (this.call && isRollCall(this.position)) return this.#closeCall(this.call, action);
    const shuts = action === 'roll' && this.position.view.due === 'shut';
    if (shuts && !this.tiles.length) return this.#refuse(shownCue(this)[0]!);
    const moves = this.picking.movesFor(shuts ? { type: 'shut', tiles: this.tiles } : action);
    // In practice the player hears what a keep is worth before deciding what to do next.
    const asked =
      this.practice &&
      moves[1] &&
      (this.#workings(moves[0] as Move)[0] ?? (action as Move).type === 'score');
    this.#try(asked ? moves.slice(0, 1) : moves, true);
  }

  /** Takes back the choice that a practice question is about. */
  takeBack(): void {
    if (!this.quiz?.optional) return;
    this.quiz = this.refused = undefined;
    this.#house.say(PRACTICE.module.tookBack, ...spokenCue(this));
  }

  /** Plays the bots' moves without showing each, until a person is needed. */
  skip(): void {
    if (this.botsMove) this.pacer.hurry();
  }

  #openCall(): void {
    const { position, botsMove, referee } = this;
    if (isRollCall(position) && !botsMove) this.call ??= new RollCall(position, referee.bots);
  }

  #closeCall(call: RollCall, action: Action): void {
    if (typeof action === 'object' && action.type === 'bank') {
      if (this.tapsSeats) return this.#refuse(tableWords.tapSeats);
      call.toggle(this.position.view.current!);
    }
    call.closed = true;
    this.#carryOn();
  }

  #busy(): boolean {
    if (this.tumbling) return true;
    const why = this.botsMove
      ? tableWords.notYourMove({ name: this.position.view.current! })
      : this.quiz && !this.quiz.optional && PRACTICE.module.answerFirst;
    if (why) this.#refuse(why);
    return !!why;
  }

  #refuse(why: Value): void {
    this.#house.say((this.refused = why));
  }

  /** What a person in practice has to work out before this move is shown. */
  #workings(move: Move): Working[] {
    return this.hidesWorth ? PRACTICE.module.toWorkOut(this.position, move, this.referee.bots) : [];
  }

  /** Goes on at once, or in practice once the player has worked the move out. */
  #ask(move: Move, optional: boolean, then: () => void): void {
    const { commentary, referee } = this;
    const workings = this.#workings(move);
    if (!workings[0]) return then();
    this.refused = undefined;
    this.quiz = new PRACTICE.module.Quiz(
      referee.rules,
      workings,
      optional,
      this.#house.say,
      (praise) => {
        this.quiz = undefined;
        if (praise) commentary.praise(praise);
        then();
      },
    );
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
    const asPicked =
      move.type === 'keep' ? !this.botsMove && sameDice(move.faces, keep?.faces ?? []) : !rolls;
    const show = (): void => {
      if (rolls) referee.reveal();
      this.picking = new Picking(referee.position, asPicked ? dice : undefined);
      this.tiles = [];
      if (!this.call?.closed) this.call = undefined;
      this.shared.moves.push(move);
      this.commentary.add(follows && !rolls);
      this.#house.moved(player, move, this.position);
    };
    pacer.cancel();
    this.refused = undefined;
    referee.play(move, { player, hidden: rolls });
    if (!rolls || pacer.hurries) return show();
    this.tumbling = true;
    this.#house.thrown();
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
    const { position, pacer } = this;
    if (!BOTS.here) {
      // People may play before the bots have come. A bot thinks until it has.
      pacer.hurries = false;
      return pacer.later(THINK, () => this.#botMove());
    }
    const advice = this.#house.advise(this.shared);
    const legal =
      typeof advice === 'object' ? position.try(advice).ok : advice && position.view.roll.dice;
    this.#try([legal ? advice! : BOTS.module.quickMove(position)]);
  }

  /** What a closed roll call has yet to do, if that is due. It outlasts any question that a bank raises. */
  #called(): Action | undefined {
    const { call, position } = this;
    const { question, beforeGo, roll } = position.view;
    const speaks = isRollCall(position);
    if (!call?.closed || question || (speaks && this.botsMove)) return undefined;
    const answer = speaks ? call.answer(position) : undefined;
    if (answer) return answer;
    this.call = undefined;
    return call.rolls && roll.dice && !beforeGo ? 'roll' : undefined;
  }

  /** The move that leaves a person no choice. Tiles are left to them, since shutting them is the game. */
  #forced(): Move | undefined {
    const [only, another] = this.botsMove ? [] : actions(this.position.view);
    if (typeof only !== 'object' || another || only.type === 'shut') return undefined;
    if (only.type === 'keep') this.picking = this.picking.holding(only.faces, only.kinds);
    return only;
  }

  /** Decides what happens once a move has been shown. */
  #carryOn(): void {
    const { commentary, pacer, botPlays, referee } = this;
    const { view } = this.position;
    this.#house.redraw();
    const due = this.#called() ?? this.#forced();
    if (due) return this.#try([due]);
    if (this.botsMove && speaksAtOnce(this.position, referee.bots)) return this.#botMove();
    this.#openCall();
    if (!botPlays) pacer.hurries = false;
    if (!botPlays || view.betweenTurns || this.#player !== view.current) {
      commentary.roundOff(referee.bots.includes(this.#player));
      const told = pacer.hurries ? [] : commentary.speech();
      if (told[0]) this.#house.say(...told, ...(botPlays ? [] : spokenCue(this)));
    }
    const pause = view.betweenTurns ? HANDOVER : THINK;
    if (botPlays) pacer.later(pause * this.#house.pace(), () => this.#botMove());
  }
}
