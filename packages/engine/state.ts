import { fold, type Dice } from './dice.ts';
import type { Event, Happening, Part } from './event.ts';
import type { Throw } from './pattern.ts';
import type { Counter, Effect, Program } from './program.ts';
import type { Question } from './projection.ts';
import { NO_TURN, type Phase, type Turn } from './turn-state.ts';

export type { Turn };

/** A game as it stands. It never changes: `play` works on a copy, a `Game`. */
export type State = Readonly<Omit<Game, 'turn'>> & { readonly turn: Readonly<Turn> };

export interface Game {
  readonly program: Program;
  players: readonly Player[];
  /** Those who have left and may come back, the latest first. */
  away: readonly Leaver[];
  /** The seat whose move it is. */
  current: number;
  /** In a shared turn, the go of the `current` player. */
  turn: Turn;
  /** The last roll, whose dice lie on the table until the next. */
  thrown: Thrown | undefined;
  kitty: number;
  /** From 1. */
  round: number;
  starter: number;
  /** Whether anyone has rolled in this playing of the round. */
  roundBegun: boolean;
  /** What the round is being played again to find. */
  playOff: 'winner' | 'loser' | undefined;
  /** Whether those who tied for the game are playing on. */
  overtime: boolean;
  /** The shared ones. */
  counters: Counters;
  /** Counts changes of totals, to tell whose has stood longest. */
  clock: number;
  asking: Asking | undefined;
  /** What remains to be done once the player has answered. */
  steps: readonly Step[];
  /** Set once the game is over. */
  winners: readonly string[] | undefined;
  /** What the move that led here brought about. */
  events: Event[];
  /** How many turns have come since that move. */
  turnsSinceMove: number;
  /** Whether that move has made a number too large to be exact. */
  overflow: boolean;
}

/** What the player is being asked, and the phase and seat to which their answer leads back. */
export interface Asking {
  readonly question: Question;
  readonly phase: Phase;
  readonly seat: number;
  /** The effect that is waiting for a rival or a number. */
  readonly deed: Deed | undefined;
}

export type Counters = Readonly<Record<string, number>>;

/** What each box holds, by its index. An open box is undefined, or null once it has been JSON. */
export type Filled = readonly (number | null | undefined)[];

export interface Player {
  readonly name: string;
  /** Rises round the table, so that one who comes back sits where they sat. */
  readonly chair: number;
  readonly total: number;
  readonly tokens: number;
  readonly roundsWon: number;
  readonly counters: Counters;
  readonly boxes: Filled;
  /** The names of the section bonuses paid so far. */
  readonly bonuses: readonly string[];
  /** Whether they have had, or been passed over for, their turn of this round. */
  readonly played: boolean;
  /** Their score in this round; undefined if they have none that could win it. */
  readonly roundScore: number | undefined;
  readonly inRound: InRound;
  /** The clock when the total, or the counter that ranks them, last changed. */
  readonly since: number;
  readonly earlier: EarlierTotal | undefined;
  readonly out: 'out' | 'safe' | undefined;
  /** Whether others tied for the game, and play on without them. */
  readonly beaten: boolean;
  /** How many turns they have yet to miss. */
  readonly misses: number;
  /** Their go in a shared turn, as it was when they were last `current`. */
  readonly go: Readonly<Turn> | undefined;
}

/** What a player has done in a round. */
export interface InRound {
  /** These are of its latest playing. `claimed` is by a line that says `win the round`. */
  readonly opened?: boolean;
  readonly hadGo?: boolean;
  readonly claimed?: boolean;
  readonly hand?: { readonly name: string; readonly dice: Dice };
  /** Whether others are playing it without them. */
  readonly sitsOut?: boolean;
  /** How it has come out so far. */
  readonly tied?: boolean;
  readonly won?: boolean;
  readonly lost?: boolean;
}

/** A player as they were on leaving, in that round. */
export interface Leaver {
  readonly player: Player;
  readonly round: number;
}

/** Some dice and, where dice differ, the kind of each. */
export interface Pile {
  readonly faces: Dice;
  readonly kinds?: readonly string[];
}

export interface Thrown extends Pile {
  /** The roll before it, if some of its dice are `held`. */
  readonly before: Thrown | undefined;
  readonly held: Pile;
  /** The keep that followed, and what paid for it. */
  readonly kept: Pile | undefined;
  readonly parts: readonly Part[];
  /** What wild dice stood for in the hand or box that they made. */
  readonly wildAs?: Dice;
}

export interface EarlierTotal {
  readonly total: number;
  readonly earlier: EarlierTotal | undefined;
}

/** What the table has yet to do. A go's own progress is its `next` stage. */
export type Step =
  | Deed
  | { readonly kind: 'go out'; readonly exits: readonly Exit[] }
  | { readonly kind: 'turn over' | 'move on' | 'close round' | 'next round' }
  | { readonly kind: 'win round' | 'lose round' }
  | { readonly kind: 'pass turn'; readonly from: number }
  | { readonly kind: 'rank'; readonly among: readonly number[] | undefined }
  | { readonly kind: 'over'; readonly line: string | undefined };

export interface Exit {
  readonly seat: number;
  readonly safe: boolean;
  readonly line: string;
}

/** An effect that is due, with its amounts and its WHO worked out. */
export interface Deed {
  readonly kind: 'deed';
  readonly effect: Effect;
  readonly amount: number | undefined;
  readonly upTo?: number;
  /** To whom it happens or, until they have picked the rival to whom it will, whose it is. */
  readonly seat: number;
  /** The seats landed on, or the one to or from which tokens move. */
  readonly rivals: readonly number[];
  readonly line: string | undefined;
}

export const mover = (state: State): Player => state.players[state.current]!;

export const isOpen = (filled: Filled, box: number): boolean => typeof filled[box] !== 'number';

/** The player's own counter of that name, or the shared one; 0 in a game that has neither. */
export const counted = (state: State, name: string, seat = state.current): number =>
  state.players[seat]!.counters[name] ?? state.counters[name] ?? 0;

export const counterNamed = ({ counters }: Program, name: string): Counter | undefined =>
  counters.find((counter) => counter.name === name);

export function seatsWhere(
  state: State,
  test: (player: Player, seat: number) => unknown,
): number[] {
  const seats: number[] = [];
  state.players.forEach((player, seat) => test(player, seat) && seats.push(seat));
  return seats;
}

export const seatsIn = (state: State): number[] => seatsWhere(state, ({ out }) => !out);

/** Those who are still in, from the player's left round. */
export function rivalsOf(state: State, seat: number): number[] {
  const seats = seatsIn(state);
  return [...seats.filter((other) => other > seat), ...seats.filter((other) => other < seat)];
}

/** -1 if nobody has that name. */
export const seatOf = (state: State, name: string): number =>
  state.players.findIndex((player) => fold(player.name) === fold(name));

export const leaverNamed = (state: State, name: string): Leaver | undefined =>
  state.away.find(({ player }) => fold(player.name) === fold(name));

/** All the dice on the table. */
export const handOf = ({ turn }: State): Throw => ({
  dice: turn.held.concat(turn.loose),
  rolled: turn.rolled,
  first: turn.rolls === 1,
});

/** The go that is being played: in a shared turn, this player's. */
export const goOf = (state: State, seat = state.current): Readonly<Turn> =>
  seat === state.current || !state.program.together
    ? state.turn
    : (state.players[seat]!.go ?? NO_TURN);

/** A piggyback counts the dice that the banker kept, which are in nobody's `held`. */
export const diceKept = ({ program }: State, go: Readonly<Turn>): number =>
  program.cup ? go.held.length : go.dice - go.left;

export const namesOf = (state: State, seats: readonly number[]): string[] =>
  seats.map((seat) => state.players[seat]!.name);

/** It is written out because, with a spread, `play` takes half as long again. */
export const copyOf = (player: Player): { -readonly [Field in keyof Player]: Player[Field] } => ({
  name: player.name,
  chair: player.chair,
  total: player.total,
  tokens: player.tokens,
  roundsWon: player.roundsWon,
  counters: player.counters,
  boxes: player.boxes,
  bonuses: player.bonuses,
  played: player.played,
  roundScore: player.roundScore,
  inRound: player.inRound,
  since: player.since,
  earlier: player.earlier,
  out: player.out,
  beaten: player.beaten,
  misses: player.misses,
  go: player.go,
});

export function update(game: Game, changes: Partial<Player>, seat = game.current): void {
  const players = game.players.slice();
  players[seat] = Object.assign(copyOf(players[seat]!), changes);
  game.players = players;
}

export const mark = (game: Game, marks: InRound, seat = game.current): void =>
  update(game, { inRound: { ...game.players[seat]!.inRound, ...marks } }, seat);

/** Makes it this player's move. In a shared turn, `turn` becomes their go. */
export function turnTo(game: Game, seat: number): void {
  if (game.program.together && seat !== game.current) {
    const go = goOf(game, seat);
    update(game, { go: game.turn });
    game.turn = { ...go };
  }
  game.current = seat;
}

export function tell(game: Game, happening: Happening, seat = game.current): void {
  (happening as { player?: string }).player = game.players[seat]!.name;
  game.events.push(happening as Event);
}

/** Puts steps ahead of those already waiting. */
export function schedule(game: Game, steps: readonly Step[]): void {
  if (steps.length) game.steps = game.steps.length ? [...steps, ...game.steps] : steps;
}
