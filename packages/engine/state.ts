import { fold, type Dice } from './dice.ts';
import type { Event, Happening, Part } from './event.ts';
import type { Keep } from './lines.ts';
import type { Throw } from './pattern.ts';
import type { Effect, Rules } from './rules.ts';
import type { Filled } from './sheet.ts';

/** A game as it stands. It never changes: `play` works on a copy, a `Game`. */
export type State = Readonly<Omit<Game, 'turn'>> & { readonly turn: Readonly<Turn> };

export interface Game {
  readonly rules: Rules;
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
  /** Who knocked, once the last round has begun. */
  knocker: string | undefined;
  /** What the last bank left for a piggyback. */
  offer: { readonly points: number; readonly dice: number } | undefined;
  /** Counts changes of totals, to tell whose has stood longest. */
  clock: number;
  /** What remains to be done once the player has answered. */
  steps: readonly Step[];
  /** Set once the game is over. */
  winners: readonly string[] | undefined;
  /** What the move that led here brought about. */
  events: Event[];
}

export interface Player {
  readonly name: string;
  /** Rises round the table, so that one who comes back sits where they sat. */
  readonly chair: number;
  readonly total: number;
  readonly tokens: number;
  readonly roundsWon: number;
  readonly melded: boolean;
  readonly boxes: Filled;
  /** The names of the section bonuses paid so far. */
  readonly bonuses: readonly string[];
  readonly jokerBonus: number;
  /** Whether they have had, or been passed over for, their turn of this round. */
  readonly played: boolean;
  /** Their score in this round; undefined if they have none that could win it. */
  readonly roundScore: number | undefined;
  /** Whether they still have a turn coming in the last round. */
  readonly chasing: boolean;
  /** The clock when the total last changed. */
  readonly since: number;
  readonly earlier: EarlierTotal | undefined;
  /** By the trigger's index: how often its event has happened, and in how many turns running. */
  readonly times: readonly number[];
  readonly streaks: readonly number[];
}

/** A player as they were on leaving, in that round and with that knocker. */
export interface Leaver {
  readonly player: Player;
  readonly round: number;
  readonly knocker: string | undefined;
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

/**
 * `start`: between turns. `bound`: must roll, after `piggyback` or `insure`. `rolled` and `kept`:
 * after those moves. `rival`, `knock` and `tie`: a question is open.
 */
export type Phase = 'start' | 'bound' | 'rolled' | 'kept' | 'rival' | 'knock' | 'tie';

export interface Turn {
  phase: Phase;
  /** How many dice the player has in all. */
  dice: number;
  rolls: number;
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
  insured: boolean;
  /** The line whose effect makes this a farkle. */
  farkleLine: string | undefined;
  /** The player's streaks if the turn ends now: those that it has not added to are broken. */
  streaks: readonly number[];
}

export type Step = EffectStep | { readonly kind: 'after roll' | 'after keep' | 'end turn' };

export interface EffectStep {
  readonly kind: 'effect';
  readonly effect: Effect['kind'];
  /** The amount of a `gain` or `lose`. */
  readonly points: number;
  /** The seats landed on. */
  readonly rivals: readonly number[];
  readonly line: string;
}

export const mover = (state: State): Player => state.players[state.current]!;

export const seatsWhere = (
  state: State,
  test: (player: Player, seat: number) => unknown,
): number[] => state.players.flatMap((player, seat) => (test(player, seat) ? [seat] : []));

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

export function tell(game: Game, happening: Happening, seat = game.current): void {
  (happening as { player?: string }).player = game.players[seat]!.name;
  game.events.push(happening as Event);
}

/** Puts steps ahead of those already waiting. */
export function schedule(game: Game, steps: readonly Step[]): void {
  game.steps = game.steps.length ? steps.concat(game.steps) : steps;
}

export const newTurn = (dice: number): Turn => ({
  phase: 'start',
  dice,
  rolls: 0,
  rolled: 0,
  held: [],
  loose: [],
  left: dice,
  keeps: [],
  blank: false,
  points: 0,
  banked: undefined,
  insured: false,
  farkleLine: undefined,
  streaks: [],
});
