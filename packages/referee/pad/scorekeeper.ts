import { mover } from '../../engine/index.ts';
import type { Dice, Die, Event, Move, View } from '../../engine/index.ts';
import { narrate, padWords as words, refusal } from '../../wording/index.ts';
import { Picking } from '../picking.ts';
import { Position } from '../position.ts';
import type { Referee } from '../referee.ts';
import type { Saves } from '../saves/saves.ts';
import { History, splicing, type Way } from './history.ts';
import type { KindsTold } from './kinds.ts';
import { adjustsShared, boxOf, endsGo, latestPlace, type Mark } from './ledger.ts';
import { happenings, toldPick, whereWeAre, whySnagged, type Sentences } from './sentences.ts';
import { restOfTurn } from './shared-rolls.ts';
import { marksWaiting, retakeFrom } from './waiting.ts';
import { canScoreAt, writingAt } from './writing.ts';

/** What has been tapped in, but is not a move yet. */
interface Draft {
  typed: string;
  faces: Dice;
  /** Present while the kinds of those dice are being asked for. */
  kinds?: KindsTold;
  /** Those picked to be shut. */
  tiles?: readonly number[];
  /** Who banks after a shared roll. */
  banking?: readonly string[];
  /** The dice on the table, some held; absent until the player has a say. */
  picked?: readonly Die[];
  box?: string;
  /** Who is being adjusted, and in what: a counter, `tokens` or `total`. */
  adjusting?: string;
  quantity?: string;
  /** An amount that the dice cannot give, which may yet be written. */
  doubted?: number;
}

/** A past mark that is being entered anew. The record changes only once its go is complete. */
interface Mending {
  readonly mark: Mark;
  readonly from: number;
  readonly moves: Move[];
  position: Position;
}

interface Audience {
  /** Called after every action, even with nothing to say, since there is then something to draw. */
  speak(sentences: Sentences): void;
  /** A move has been added to the end of the game. */
  moved(player: string, move: Move, after: Position): void;
  /** A correction, an undo or a new game has passed the turn, or changed who won. */
  turned(now: Position): void;
}

const noDraft = (): Draft => ({ typed: '', faces: [] });

/** The record has every move, but nobody is asked about one that is no choice and has nothing to show. */
function forcedMove(position: Position): Move[] {
  const { view } = position;
  const { due, keep, roll, offers, shows, together, over } = view;
  const [only, other] = keep?.choices ?? [];
  if (due === 'keep' && only && !other && !only.parts[0])
    return [{ type: 'keep', faces: only.dice, ...(only.kinds && { kinds: only.kinds }) }];
  const open = offers.filter(({ refusal }) => !refusal).map(({ move }) => move);
  const lastHand =
    open[0]?.type === 'bank' && !shows.includes('turnPoints') && !(keep && writingAt(position));
  const forced = due === 'shut' || (lastHand && !roll.dice && !only && !together);
  return forced && !over && !open[1] ? open : [];
}

/** Whether the move is the one most often wanted when it is offered. */
export const isUsual = ({ type }: Move): boolean => type === 'bank' || type === 'knock';

/** Whoever holds the pen of a score pad: makes moves, mends old ones, and says what came of it. */
export class Scorekeeper {
  readonly saves: Saves;
  history: History;
  draft = noDraft();
  mending: Mending | undefined;
  /** The mark that the game's snag holds up first. */
  snagged: Mark | undefined;
  /** Whether goes are tapped in die by die; undefined leaves that to the rules. */
  byDice: boolean | undefined;
  /** What came of the latest action, for the eye. */
  said: Sentences = [];
  refused = false;
  /** Whether anything has been done here since the page was loaded. */
  used = false;
  /** Whether another tab has swept away what was half entered, and the player has yet to see that. */
  interrupted = false;

  readonly #audience: Audience;
  readonly #suggest: (position: Position) => Picking;

  /** Whenever `saves` has loaded a game, call `takeUp`. `suggest` picks dice where no keep pays at once. */
  constructor(saves: Saves, audience: Audience, suggest = (at: Position) => new Picking(at)) {
    this.saves = saves;
    this.history = new History(saves);
    this.#audience = audience;
    this.#suggest = suggest;
  }

  get referee(): Referee {
    return this.saves.referee!;
  }

  /** The game as it stands where the next move would go. */
  get position(): Position {
    return (this.mending ?? this.referee).position;
  }

  /** The dice there: as the player has picked them or, until then, with the best picked. */
  get picking(): Picking {
    const { position, draft } = this;
    const richest = position.view.keep?.choices[0];
    if (draft.picked) return new Picking(position, draft.picked);
    return richest?.parts[0]
      ? new Picking(position).holding(richest.dice, richest.kinds)
      : this.#suggest(position);
  }

  /** Whose move it is there or, after the end, whose it was. */
  get mover(): string {
    return mover(Position.stateOf(this.position)).name;
  }

  /** Whether the go is being told as a whole, rather than die by die. */
  get byHand(): boolean {
    const { view } = this.position;
    const writing = writingAt(this.position);
    return !!writing && view.beforeGo && !(this.byDice ?? writing.diceFirst);
  }

  say(sentences: Sentences, refused = false, spoken = sentences): void {
    this.said = sentences;
    this.refused = refused;
    this.used ||= spoken.some(Boolean);
    this.#audience.speak(spoken);
  }

  /** A refused amount is rubbed out, or the next digits would be added to its end. */
  refuse(...sentences: Sentences): false {
    this.draft.typed = '';
    this.say(sentences, true);
    return false;
  }

  /** Adds to the draft. The sentences are only for the ear, since the eye has the draft itself. */
  jot(draft: Partial<Draft>, ...spoken: Sentences): void {
    Object.assign(this.draft, { doubted: undefined }, draft);
    this.say(this.refused ? [] : this.said, false, spoken);
  }

  /** Makes all the moves or, saying why, none of them. `at` is an earlier place for them. */
  act(given: readonly Move[], at?: number): boolean {
    const { referee } = this;
    const { rules } = referee;
    const mending = at === undefined ? this.mending : undefined;
    const place = at ?? referee.steps.length;
    const positions = [mending?.position ?? referee.positionAfter(place)];
    const moves = [...given];
    for (const move of moves) {
      const tried = positions.at(-1)!.try(move);
      if (!tried.ok) return this.refuse(refusal(tried.reason, rules));
      if (positions.push(tried.position) > moves.length) moves.push(...forcedMove(tried.position));
    }
    const events = positions.slice(1).flatMap((position) => position.events);

    if (mending) this.#mendWith(mending, moves, events, positions.at(-1)!);
    else if (place < referee.entries.length) this.#correct(place, place, moves, events);
    else {
      this.#replace(place, place, moves);
      this.settle(happenings(events, rules, true), narrate(events, rules));
      moves.forEach((move, n) =>
        this.#audience.moved(positions[n]!.view.current!, move, positions[n + 1]!),
      );
    }
    return true;
  }

  /** Writes a whole go's points, but first questions any that the dice cannot give. */
  write(points: number): void {
    const { position, draft } = this;
    const move: Move = { type: 'write', points };
    if (!position.try(move).ok || canScoreAt(position, points)) return void this.act([move]);
    draft.doubted = points;
    this.refuse(words.written.cannotScore({ points }));
  }

  /** An adjustment made in the middle of a turn, or after the end, goes in before that turn. */
  adjust(move: Move): void {
    const anew = this.mending?.mark.move.type === 'adjust';
    this.act([move], anew ? undefined : latestPlace(this.referee, 'betweenTurns'));
  }

  /** Starts to enter this mark anew. */
  mend(mark: Mark, from = mark.from): void {
    const { referee } = this;
    const { move, player } = mark;
    this.mending = { mark, from, moves: [], position: referee.positionAfter(from) };
    this.draft = { ...noDraft(), box: boxOf(mark) };
    if (move.type === 'adjust') {
      const shared = adjustsShared(referee.steps.stateAfter(from), move);
      this.draft.adjusting = player;
      this.draft.quantity = shared ? move.name : (move.counter ?? 'total');
    }
    const events = mark.events.filter(({ type }) => type !== 'turn');
    if (mark.after) this.say(narrate(events, referee.rules));
  }

  /** Takes out the mark that is being mended, or else the snag. After the game's end, all that is left. */
  strike(): void {
    const { referee, mending } = this;
    const before = referee.position.view;
    const mark = mending?.mark ?? this.snagged!;
    const to = !mending && before.over ? referee.entries.length : mark.to;
    this.#replace((mending ?? mark).from, to, [], !!mending);
    this.settle([words.correction.removed]);
    this.#announce(before);
  }

  step(way: Way): void {
    if (!this.history.can(way)) return this.settle([words[way].nothing]);
    const before = this.saves.referee?.position.view;
    this.history.step(way);
    this.report([words[way].done], before);
  }

  /** Drops what was half entered, and turns to the snag if there is one. */
  settle(sentences: Sentences = [], spoken = sentences): void {
    const { referee } = this.saves;
    this.draft = noDraft();
    this.mending = undefined;
    this.interrupted = false;
    const mark = (this.snagged = referee?.snag && marksWaiting(referee, 1)[0]);
    const from = mark && retakeFrom(referee!, mark);
    if (from !== undefined) this.mend(mark!, from);
    const snag = mark ? whySnagged(referee!, mark) : [];
    const more = referee && spoken[0] ? [...toldPick(this.picking, referee.rules), ...snag] : [];
    this.say(sentences, false, [...spoken, ...more]);
  }

  /** Settles after a change that was no new move. The ear is told where it leaves the game. */
  report(sentences: Sentences, before?: View): void {
    const { referee } = this.saves;
    this.settle(sentences, [...sentences, ...(referee ? whereWeAre(referee) : [])]);
    this.#announce(before);
  }

  #announce(before?: View): void {
    const now = this.saves.referee?.position.view;
    if (now && (now.current !== before?.current || `${now.winners}` !== `${before.winners}`))
      this.#audience.turned(this.referee.position);
  }

  #mendWith(mending: Mending, moves: Move[], events: Event[], position: Position): void {
    mending.moves.push(...moves);
    mending.position = position;
    if (!mending.mark.isGo || endsGo(Position.stateOf(position)))
      return this.#correct(mending.from, mending.mark.to, mending.moves, events);
    this.draft = noDraft();
    const told = narrate(events, this.referee.rules);
    this.say(told, false, [...told, ...toldPick(this.picking, this.referee.rules)]);
  }

  #correct(from: number, to: number, moves: readonly Move[], events: readonly Event[]): void {
    const { rules, position } = this.referee;
    this.#replace(from, to, moves, from < to);
    this.report(happenings(events, rules), position.view);
  }

  /** Notes are the family's own words, so they outlive the moves among which they stood. */
  #replace(from: number, to: number, moves: readonly Move[], mended = false): void {
    const { referee } = this;
    const notes = referee.entries.slice(from, to).filter((entry) => 'note' in entry);
    const { rest, end } =
      mended && referee.rules.together
        ? restOfTurn(referee, from, to, moves)
        : { rest: [], end: to };
    const entries = [...moves.map((move) => ({ move })), ...notes, ...rest];
    this.history.make(splicing(from, end - from, entries));
  }
}
