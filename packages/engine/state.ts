import { fold, type Dice } from './dice.ts';
import type { Event, Happening, Part } from './event.ts';
import type { Keep } from './lines.ts';
import type { Throw } from './pattern.ts';
import type { Effect, Program } from './program.ts';
import type { Question } from './projection.ts';

/** A game as it stands. It never changes: `play` works on a copy, a `Game`. */
export type State = Readonly<Omit<Game, 'turn'>> & { readonly turn: Readonly<Turn> };

export interface Game {
  readonly program: Program;
  players: readonly Player[];
  /** Those who have left and may come back, the latest first. */
  away: readonly Leaver[];
  /** The seat whose move it is. */
  current: number;
  turn: Turn;
  /** The last roll, whose dice lie on the table until the next. */
  thrown: Thrown | undefined;
  kitty: number;
  /** From 1. */
  round: number;
  starter: number;
  /** Whether anyone has rolled in this round. */
  roundBegun: boolean;
  /** The shared ones. */
  counters: Counters;
  /** Counts changes of totals, to tell whose has stood longest. */
  clock: number;
  /** What the player is being asked, and the phase to which their answer leads back. */
  asking: { readonly question: Question; readonly phase: Phase } | undefined;
  /** What remains to be done once the player has answered. */
  steps: readonly Step[];
  /** Set once the game is over. */
  winners: readonly string[] | undefined;
  /** What the move that led here brought about. */
  events: Event[];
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
  /** The clock when the total last changed. */
  readonly since: number;
  readonly earlier: EarlierTotal | undefined;
}

/** A player as they were on leaving, in that round. */
export interface Leaver {
  readonly player: Player;
  readonly round: number;
}

export interface Thrown {
  /** The roll before it, if some of its dice are `held`. */
  readonly before: Thrown | undefined;
  readonly held: Dice;
  readonly faces: Dice;
  /** The keep that followed, and what paid for it. */
  readonly kept: Dice | undefined;
  readonly parts: readonly Part[];
}

export interface EarlierTotal {
  readonly total: number;
  readonly earlier: EarlierTotal | undefined;
}

/** `start`: between turns. `bound`: must roll, after an action. `rolled`, `kept`: after those moves. */
export type Phase = 'start' | 'bound' | 'rolled' | 'kept' | 'asked';

export interface Turn {
  phase: Phase;
  /** How many dice the player has in all. */
  dice: number;
  rolls: number;
  /** 0 for any number. */
  mostRolls: number;
  /** How many dice the last roll had. */
  rolled: number;
  /** The dice set aside since all were last picked up. */
  held: Dice;
  /** The other dice on the table, in the order in which they fell. */
  loose: Dice;
  /** How many dice are not set aside; 0 with hot dice. */
  left: number;
  /** What scoring lines offer for the last roll, best first. */
  keeps: readonly Keep[];
  /** Whether they offer nothing. */
  blank: boolean;
  points: number;
  /** What the turn has put on the total, once it has. */
  banked: number | undefined;
  /** Whether a farkle banks the points. */
  rescued: boolean;
  /** The line whose effect makes this a farkle. */
  farkleLine: string | undefined;
}

export type Step =
  | Deed
  | { readonly kind: 'after roll' | 'after keep' | 'end turn' | 'move on' | 'close round' }
  | { readonly kind: 'over'; readonly line: string | undefined };

/** An effect that is due, with its amount worked out. */
export interface Deed {
  readonly kind: 'deed';
  readonly effect: Effect;
  readonly amount: number | undefined;
  /** Whose it is. */
  readonly seat: number;
  /** The seats landed on. */
  readonly rivals: readonly number[];
  readonly line: string | undefined;
}

export const mover = (state: State): Player => state.players[state.current]!;

export const isOpen = (filled: Filled, box: number): boolean => typeof filled[box] !== 'number';

/** The player's own counter of that name, or the shared one; 0 in a game that has neither. */
export const counted = (state: State, name: string, seat = state.current): number =>
  state.players[seat]!.counters[name] ?? state.counters[name] ?? 0;

export function seatsWhere(
  state: State,
  test: (player: Player, seat: number) => unknown,
): number[] {
  const seats: number[] = [];
  state.players.forEach((player, seat) => test(player, seat) && seats.push(seat));
  return seats;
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

export const namesOf = (state: State, seats: readonly number[]): string[] =>
  seats.map((seat) => state.players[seat]!.name);

export function update(game: Game, changes: Partial<Player>, seat = game.current): void {
  const players = game.players.slice();
  players[seat] = { ...players[seat]!, ...changes };
  game.players = players;
}

export function setCounter(game: Game, name: string, value: number, seat = game.current): void {
  const { counters } = game.players[seat]!;
  if (counted(game, name, seat) === value) return;
  if (name in counters) update(game, { counters: { ...counters, [name]: value } }, seat);
  else if (name in game.counters) game.counters = { ...game.counters, [name]: value };
}

export function tell(game: Game, happening: Happening, seat = game.current): void {
  (happening as { player?: string }).player = game.players[seat]!.name;
  game.events.push(happening as Event);
}

/** Puts steps ahead of those already waiting. */
export function schedule(game: Game, steps: readonly Step[]): void {
  if (steps.length) game.steps = game.steps.length ? steps.concat(game.steps) : steps;
}

export const newTurn = (dice: number, mostRolls: number): Turn => ({
  phase: 'start',
  dice,
  rolls: 0,
  mostRolls,
  rolled: 0,
  held: [],
  loose: [],
  left: dice,
  keeps: [],
  blank: false,
  points: 0,
  banked: undefined,
  rescued: false,
  farkleLine: undefined,
});
