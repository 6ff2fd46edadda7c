import type { LitElement } from 'lit';
import { due, mover, play, prompt, traits, view } from '../../engine/index.ts';
import type { Event, Face, Move, State } from '../../engine/index.ts';
import { explain } from '../../language/index.ts';
import { emit, emitMove } from '../base/index.ts';
import type { TableDie } from '../dice-table/dice-on-table.ts';
import { Referee, type Saves } from '../../referee/index.ts';
import type { SavedGame } from '../../referee/index.ts';
import { browserSaves } from '../saves/saves.ts';
import { narrate, padWords as words } from '../wording/index.ts';
import { History } from './history.ts';
import { betweenTurns, boxOf, endsTurn, isStaleAnswer, marksWaiting, type Mark } from './ledger.ts';
import { carryOver } from './other-tab.ts';

/** What has been tapped in, but is not a move yet. */
export interface Draft {
  typed: string;
  faces: Face[];
  /** The dice on the table, some held; absent until the player has a say. */
  picked?: TableDie[];
  box?: string;
  /** Whose total is being adjusted. */
  adjusting?: string;
  /** An amount that the dice cannot give, which may yet be written. */
  doubted?: number;
}

/** A past mark that is being entered anew. The record changes only once its turn is complete. */
interface Mending {
  readonly mark: Mark;
  readonly from: number;
  readonly moves: Move[];
  state: State;
}

/** Whoever holds the pen: makes moves, mends old ones, and says what came of it. */
export class Scorekeeper {
  readonly saves: Saves;
  readonly history: History;
  draft: Draft = { typed: '', faces: [] };
  mending: Mending | undefined;
  /** The mark that the match's snag holds up first. */
  snagged: Mark | undefined;
  /** Whether turns are tapped in die by die. */
  byDice = false;
  /** The sentence about the latest action. */
  said = '';
  refused = false;
  speech: Node | undefined;
  /** Whether anything has been done here since the page was loaded. */
  used = false;
  /** Whether another tab has swept away what was half entered, and the player has yet to see that. */
  interrupted = false;

  readonly #host: LitElement;
  /** The game that the draft was begun on. */
  #drafting: Referee | undefined;

  constructor(host: LitElement, loaded: () => void) {
    this.#host = host;
    this.saves = browserSaves(host, (_, fromOtherTab) => {
      this.history.clear();
      if (fromOtherTab) carryOver(this, this.#drafting);
      else this.settle('');
      loaded();
    });
    this.history = new History(this.saves);
  }

  get match(): Referee {
    return this.saves.referee!;
  }

  /** The game as it stands where the next move would go. */
  get state(): State {
    return (this.mending ?? this.match).state;
  }

  say(sentence: string, refused = false): void {
    this.said = sentence;
    this.refused = refused;
    this.#speak(sentence);
  }

  /** Adds to the draft. The sentence is only for the ear, since the eye has the draft itself. */
  jot(draft: Partial<Draft>, sentence = ''): void {
    Object.assign(this.draft, { doubted: undefined }, draft);
    this.#drafting = this.match;
    if (this.refused) this.said = '';
    this.refused = false;
    this.#speak(sentence);
  }

  /** Makes all the moves or, saying why, none of them. `at` is an earlier place for them. */
  act(given: readonly Move[], at?: number): boolean {
    const { match } = this;
    const mending = at === undefined ? this.mending : undefined;
    const place = at ?? match.steps.length;
    const states = [mending?.state ?? match.stateAfter(place)];
    const moves = [...given];
    for (const move of moves) {
      const result = play(states.at(-1)!, move);
      if (!result.ok) return this.refuse(explain(result.reason, match.rules));
      states.push(result.state);
      if (states.length > moves.length) moves.push(...forcedKeep(result.state));
    }
    const events = states.slice(1).flatMap((state) => state.events);
    if (mending) return this.#mendWith(mending, moves, events, states.at(-1)!);

    const before = match.state;
    const atEnd = place === match.entries.length;
    this.history.splice(place, 0, entriesOf(moves));
    if (atEnd) this.settle(narrate(events, match.rules));
    else this.settle(words.mended(events, match), before);
    this.#hearWorth();
    if (atEnd) {
      moves.forEach((move, n) =>
        emitMove(this.#host, mover(states[n]!).name, move, states[n + 1]!),
      );
    }
    return true;
  }

  /** An adjustment made in the middle of a turn, or after the end, goes in before that turn. */
  adjust(move: Move): void {
    this.act(
      [move],
      this.mending?.mark.move.type === 'adjust' ? undefined : betweenTurns(this.match),
    );
  }

  /** Starts to enter this mark anew. */
  mend(mark: Mark, from = mark.from): void {
    const { move, events } = mark;
    this.#drafting = this.match;
    this.mending = { mark, from, moves: [], state: this.match.stateAfter(from) };
    this.draft = {
      typed: '',
      faces: [],
      box: boxOf(mark),
      adjusting: move.type === 'adjust' ? mark.player : undefined,
    };
    if (mark.state) this.say(words.was(events, this.match.rules));
  }

  /** Takes out the mark that is being mended, or else the snag. After the game's end, all that is left. */
  strike(): void {
    const { match, mending } = this;
    const before = match.state;
    const mark = mending?.mark ?? this.snagged!;
    const from = mending?.from ?? mark.from;
    const to = !mending && before.winners ? match.entries.length : mark.to;
    this.#replace(from, to, []);
    this.settle(words.removed, before);
  }

  step(way: 'undo' | 'redo'): void {
    const before = this.saves.referee?.state;
    const done = this.history[way]();
    this.settle(words.stepped(way, done, this.saves.referee?.state), before ?? null);
  }

  /** `fresh` is false for one of the earlier games, which an undo must leave among them. */
  begin(match: Referee, fresh = true): void {
    const unplayed = !this.saves.referee?.entries.some((entry) => 'move' in entry);
    if (!match.entries.some((entry) => 'move' in entry) && fresh)
      match.renamings = this.saves.referee?.renamings ?? [];
    this.history.begin(match, unplayed, fresh);
    this.settle(words.begun(match), null);
  }

  /** A faulty save stays as it is, so its game goes on as a new one. */
  open(game: SavedGame): void {
    this.begin(this.saves.take(game)!, !!game.reading.fault);
  }

  rematch(): void {
    const { rules, state, bots } = this.match;
    const names = state.players.map(({ name }) => name);
    const stillHere = bots.filter((name) => names.includes(name));
    this.begin(new Referee(rules, names, [], stillHere));
  }

  /** Drops what was half entered, and turns to the snag if there is one. `before` fires the events due. */
  settle(sentence: string, before?: State | null): void {
    const { referee: match } = this.saves;
    this.draft = { typed: '', faces: [] };
    this.mending = undefined;
    this.interrupted = false;
    const mark = (this.snagged = match?.snag && marksWaiting(match, 1)[0]);
    if (match && mark?.isTurn && mayRetake(match)) this.mend(mark, betweenTurns(match));
    this.say(sentence);
    // The eye has the panel's heading for this.
    if (match) this.said = sentence.replace(words.whereWeAre(match.state), '');
    if (match && mark && sentence)
      this.#speak(`${sentence} ${words.snag(match, mark, isStaleAnswer(match.state, mark))}`);
    if (!match || before === undefined) return;
    const now = match.position.wordedView;
    if (now.over) {
      if (String(before?.winners) === String(now.winners)) return;
      emit(this.#host, 'dice-over', { winners: now.winners, view: now });
    } else if (now.current !== (before && view(before).current)) {
      emit(this.#host, 'dice-turn', { player: now.current!, view: now });
    }
  }

  #mendWith(mending: Mending, moves: Move[], events: Event[], state: State): true {
    const { match } = this;
    const before = match.state;
    mending.moves.push(...moves);
    mending.state = state;
    if (mending.mark.isTurn && !endsTurn(events)) {
      this.draft = { typed: '', faces: [] };
      this.say(narrate(events, match.rules));
      this.#hearWorth();
    } else {
      this.#replace(mending.from, mending.mark.to, mending.moves);
      this.settle(words.mended(events, match), before);
    }
    return true;
  }

  /** Notes are the family's own words, so they outlive the moves among which they stood. */
  #replace(from: number, to: number, moves: readonly Move[]): void {
    const notes = this.match.entries.slice(from, to).filter((entry) => 'note' in entry);
    this.history.splice(from, to - from, [...entriesOf(moves), ...notes]);
  }

  /** The eye is shown what a roll is worth beside the dice; the ear is told with the roll. */
  #hearWorth(): void {
    const { turn } = this.state;
    const best = turn.phase === 'rolled' && turn.keeps[0];
    if (best) this.#speak(`${this.said} ${words.best(best.parts)}`);
  }

  /** A new node each time, so that the same words twice are spoken twice. */
  #speak(sentence: string): void {
    this.used ||= !!sentence;
    this.speech = document.createElement('p');
    this.speech.textContent = sentence;
    this.#host.requestUpdate();
  }

  /** A refused amount is rubbed out, or the next digits would be added to its end. */
  refuse(sentence: string): false {
    this.draft.typed = '';
    this.say(sentence, true);
    return false;
  }
}

const entriesOf = (moves: readonly Move[]): { move: Move }[] => moves.map((move) => ({ move }));

/** The record writes every keep, but nobody is asked about the last die of a hand. */
function forcedKeep(state: State): readonly Move[] {
  if (due(state) !== 'keep' || traits(state.rules).scoring === 'lines') return [];
  const { moves } = prompt(state);
  return moves.length === 1 ? moves : [];
}

/** Whether the snag is a turn gone wrong, rather than a sign that something is missing before it. */
const mayRetake = ({ snag, state }: Referee): boolean =>
  !/^(out-of-turn|game-over)$/.test(snag!.code) && !/^(knock|tie|rival)$/.test(due(state));
