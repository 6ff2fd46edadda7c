import { fairDice, mover, play, prompt, rollDice, seededDice } from '../../engine/index.ts';
import {
  sameDice,
  whyNot,
  type Event,
  type Move,
  type Random,
  type Reason,
  type State,
} from '../../engine/index.ts';
import { explain } from '../../language/index.ts';
import { quickMove } from '../../solver/index.ts';
import type { Referee } from '../../referee/index.ts';
import { narrate, practiceWords, tableWords as words } from '../wording/index.ts';
import { Commentary } from './commentary.ts';
import { diceOnTable, hold, type TableDie } from './dice-on-table.ts';
import {
  cue,
  movesFor,
  pickedKeep,
  whyNotTap,
  worthOf,
  type Action,
  type Keep,
} from './picking.ts';
import { questionsAbout, Quiz, type Question } from './quiz.ts';

/** In milliseconds: a roll; a bot's thought; the time to take in one turn before a bot plays on. */
export const TUMBLE = 600;
const THINK = 750;
const HANDOVER = 1300;
/** A game that another tab has just moved is running there, and its bots must not be raced. */
const GIVE_WAY = 3000;

/** What a dealer needs of its element. */
export interface House {
  practice(): boolean;
  /** A better bot's move, if there is one. */
  advise(state: State): Action | undefined;
  /** Called once a move may be shown. */
  moved(player: string, move: Move, after: State): void;
  /** Speaks, and redraws. */
  readonly say: (text: string) => void;
  redraw(): void;
}

/** Runs one game: it throws the dice, plays the bots, and makes the moves that leave no choice. */
export class Dealer {
  readonly match: Referee;
  readonly commentary: Commentary;
  dice: TableDie[];
  tumbling = false;
  quiz: Quiz | undefined;
  /** Why the last thing that the player tried was not allowed. */
  refusal = '';
  /** The seat whose sheet the player has asked to see. */
  viewing: number | undefined;

  readonly #house: House;
  readonly #random: Random;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** What the timer will do. It outlasts a pause. */
  #job: [delay: number, run: () => void] | undefined;
  #paused = true;
  #hurry = false;
  /** Who made the last move here. */
  #player = '';

  /** It does nothing until `resume`. */
  constructor(house: House, match: Referee, seed?: string, fromOtherTab = false) {
    this.#house = house;
    this.match = match;
    this.commentary = new Commentary(match);
    this.dice = diceOnTable(match);
    this.#random = seed ? seededDice(seed) : fairDice();
    // A seeded game that is picked up again goes on with the dice that it would have had.
    for (const event of match.steps.slice().flatMap(({ events }) => events))
      if (event.type === 'roll') rollDice(match.rules, event.faces.length, this.#random);
    this.#later(fromOtherTab ? GIVE_WAY : 0, () => this.#carryOn());
  }

  /** The game as the players may see it. */
  get state(): State {
    return this.match.stateAfter(this.match.shown);
  }

  get botsMove(): boolean {
    return !this.state.winners && this.match.bots.includes(mover(this.state).name);
  }

  /** A bot does not begin a round that the people might rather not play. */
  get botWaits(): boolean {
    return this.botsMove && !this.tumbling && !whyNot(this.state, { type: 'end' });
  }

  /** The keep that the dice picked out would make. */
  get picked(): Keep | undefined {
    return this.tumbling ? undefined : pickedKeep(this.state, this.dice);
  }

  resume(): void {
    this.#paused = false;
    if (this.#job) this.#later(...this.#job);
  }

  pause(): void {
    this.#paused = true;
    clearTimeout(this.#timer);
  }

  /** Picks a die out, or puts it back. */
  tap(at: number): void {
    const { dice, state, quiz } = this;
    const die = dice[at];
    if (!die || this.#busy(quiz?.optional)) return;
    const why = whyNotTap(state, die);
    if (why) return this.#refuse(why);
    die.held = !die.held;
    this.quiz = undefined;
    this.refusal = '';
    this.#house.say(this.#house.practice() ? '' : worthOf(state, dice));
  }

  /** Does what a person asks, after keeping the dice that they picked: all of it, or none. */
  act(action: Action): void {
    if (this.botWaits) return action === 'roll' ? this.#botMove() : this.#try([action]);
    if (this.#busy(this.quiz?.optional)) return;
    const moves = movesFor(this.state, this.picked, action);
    // In practice the player hears what a keep is worth before deciding what to do next.
    const asked =
      this.#house.practice() &&
      moves[1] &&
      (this.#questions(moves[0] as Move)[0] ?? (action as Move).type === 'score');
    this.#try(asked ? moves.slice(0, 1) : moves, true);
  }

  /** Plays the bots' moves without showing each, until a person is needed. */
  skip(): void {
    this.#hurry = this.botsMove;
    if (this.#hurry && this.#job) this.#later(0, this.#job[1]);
  }

  #busy(mayLeaveQuiz?: boolean): boolean {
    if (this.tumbling) return true;
    const why = this.botsMove
      ? words.notYourMove(mover(this.state).name)
      : this.quiz && !mayLeaveQuiz && practiceWords.answerFirst;
    if (why) this.#refuse(why);
    return !!why;
  }

  #refuse(why: Reason | string): void {
    this.refusal = typeof why === 'string' ? why : explain(why, this.match.rules);
    this.#house.say(this.refusal);
  }

  #questions(move: Move): Question[] {
    const result = play(this.state, move);
    const asks = this.#house.practice() && !this.botsMove && result.ok;
    return asks ? questionsAbout(this.state, result.events) : [];
  }

  /** Goes on at once, or in practice once the player has worked the move out. */
  #ask(move: Move, optional: boolean, then: () => void): void {
    const questions = this.#questions(move);
    if (!questions[0]) return then();
    this.refusal = '';
    this.quiz = new Quiz(questions, optional, this.#house.say, (praise) => {
      this.quiz = undefined;
      this.commentary.praise(praise);
      then();
    });
    this.commentary.roundOff(false);
    const rolled =
      move.type === 'roll'
        ? narrate([{ ...move, player: this.#player } as Event], this.match.rules)
        : '';
    this.#house.say(`${this.commentary.speech()} ${rolled} ${questions[0].text}`);
  }

  /** Only the last of the actions may be a roll. */
  #try(actions: readonly Action[], chosen = false): void {
    let { state } = this;
    const moves: Move[] = [];
    for (const action of actions) {
      const move = action === 'roll' ? this.#throw(state) : action;
      const result = play(state, move);
      if (!result.ok) return this.#refuse(result.reason);
      moves.push(move);
      state = result.state;
    }
    const make = (): void => {
      moves.forEach((move, at) => this.#make(move, at > 0 || !(chosen || this.botsMove)));
      if (!this.tumbling && !this.quiz) this.#carryOn();
    };
    this.quiz = undefined;
    if (moves[0]!.type === 'roll') make();
    else this.#ask(moves[0]!, chosen, make);
  }

  /** No dice are drawn for a roll that will be refused, so a slip does not change a seeded game. */
  #throw(state: State): Move {
    return { type: 'roll', faces: rollDice(state.rules, prompt(state).roll, this.#random) };
  }

  #make(move: Move, follows: boolean): void {
    const { match } = this;
    const rolls = move.type === 'roll';
    const player = (this.#player = mover(this.state).name);
    const show = (): void => {
      if (rolls) match.reveal();
      this.commentary.add(match.steps.at(match.steps.length - 1), follows && !rolls);
      this.#house.moved(player, move, match.state);
    };
    clearTimeout(this.#timer);
    this.#job = this.viewing = undefined;
    this.refusal = '';
    // The dice that a person picked stay the ones held, even if others show the same faces.
    const picked = move.type === 'keep' && sameDice(move.faces, this.picked?.faces ?? []);
    match.play(move, { hidden: rolls });
    if (!picked && (rolls || move.type === 'keep')) this.dice = diceOnTable(match);
    if (!rolls || this.#hurry) return show();
    this.tumbling = true;
    this.#house.redraw();
    this.#later(TUMBLE, () => {
      this.tumbling = false;
      this.#ask(move, false, () => {
        show();
        this.#carryOn();
      });
    });
  }

  #botMove(): void {
    const { state } = this;
    const advice = this.#house.advise(state);
    const legal = advice === 'roll' ? prompt(state).roll : advice && play(state, advice).ok;
    this.#try([legal ? advice! : quickMove(state)]);
  }

  /** Decides what happens once a move has been shown. */
  #carryOn(): void {
    const { state, commentary } = this;
    const { roll, moves } = prompt(state);
    const byBot = this.match.bots.includes(this.#player);
    const newTurn = state.turn.phase === 'start';
    const botPlays = this.botsMove && !this.botWaits;
    this.#house.redraw();
    if (!this.botsMove && !roll && moves.length === 1) {
      const only = moves[0]!;
      if (only.type === 'keep') this.dice = hold(this.dice, only.faces);
      return this.#try([only]);
    }
    if (!botPlays) this.#hurry = false;
    if (!botPlays || newTurn || this.#player !== mover(state).name) {
      commentary.roundOff(byBot);
      const told = this.#hurry ? '' : commentary.speech();
      if (told) this.#house.say(`${told} ${botPlays ? '' : cue(state)}`);
    }
    if (botPlays) this.#later(this.#hurry ? 0 : newTurn ? HANDOVER : THINK, () => this.#botMove());
  }

  #later(delay: number, job: () => void): void {
    clearTimeout(this.#timer);
    this.#job = [delay, job];
    if (this.#paused) return;
    this.#timer = setTimeout(() => {
      // When skipping ahead, many moves share one timer, but never for so long that the page stalls.
      const until = Date.now() + 20;
      do {
        const [, run] = this.#job!;
        clearTimeout(this.#timer);
        this.#job = undefined;
        run();
      } while (this.#hurry && this.#job && !this.#paused && Date.now() < until);
    }, delay);
  }
}
