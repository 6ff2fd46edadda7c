import { fold } from './dice.ts';
import type { MoveOf } from './move.ts';
import type { Program } from './program.ts';
import { CORRECTION } from './projection.ts';
import type { Reason } from './reason.ts';
import { closeSeat, openSeat, passTurn } from './rounds.ts';
import { leaverNamed, newTurn, seatOf, setCounter, tell } from './state.ts';
import type { Counters, Game, Leaver, Player, State } from './state.ts';
import { addToTotal } from './totals.ts';

export const MOST_PLAYERS = 50;

export function whyNotPlayers(program: Program, names: readonly string[]): Reason | undefined {
  const { min, max = MOST_PLAYERS } = program.players;
  const limit = Math.min(max, MOST_PLAYERS);
  if (names.length > limit) return { code: 'too-many-players', limit };
  // A record has one line for the names, so none may hold a line end.
  if (names.some((name) => !/^.*\S.*$/.test(name))) return { code: 'no-name' };
  const folded = names.map(fold);
  const name = names.find((_, seat) => folded.indexOf(folded[seat]!) < seat);
  if (name) return { code: 'same-name', name };
  return names.length < min ? { code: 'too-few-players', limit: min } : undefined;
}

const LONGEST_NAME = 200;

/** For names that are being given now. A record may hold any that `whyNotPlayers` allows. */
export function whyNotNewPlayers(program: Program, names: readonly string[]): Reason | undefined {
  if (names.some((name) => name.length > LONGEST_NAME))
    return { code: 'long-name', limit: LONGEST_NAME };
  // A tab comes with names pasted from a spreadsheet. No other such character survives in a file.
  if (names.some((name) => /(?!\t)\p{Cc}/u.test(name))) return { code: 'no-name' };
  return whyNotPlayers(program, names);
}

const newCounters = ({ counters }: Program, shared: boolean): Counters =>
  Object.fromEntries(
    counters.filter((each) => !!each.shared === shared).map(({ name }) => [name, 0]),
  );

const newPlayer = (program: Program, name: string, chair: number, since: number): Player => ({
  name,
  chair,
  total: 0,
  tokens: program.tokens,
  roundsWon: 0,
  counters: newCounters(program, false),
  boxes: [],
  bonuses: [],
  played: false,
  roundScore: undefined,
  since,
  earlier: undefined,
});

/** Throws a RangeError, with the Reason as its `cause`, where `whyNotPlayers` has one. */
export function start(program: Program, names: readonly string[]): State {
  const cause = whyNotPlayers(program, names);
  if (cause) throw new RangeError(cause.code, { cause });
  const game: Game = {
    program,
    players: names.map((name, seat) => newPlayer(program, name, seat, 0)),
    away: [],
    current: 0,
    turn: newTurn(program.dice, 0),
    thrown: undefined,
    kitty: 0,
    round: 1,
    starter: 0,
    roundBegun: false,
    counters: newCounters(program, true),
    clock: 0,
    asking: undefined,
    steps: [],
    winners: undefined,
    events: [],
  };
  passTurn(game, 0);
  return game;
}

const awayBut = ({ away }: State, name: string): Leaver[] =>
  away.filter(({ player }) => fold(player.name) !== fold(name));

/** A newcomer starts afresh, even under the name of one who has left. */
export function join(game: Game, name: string): void {
  const since = ++game.clock;
  game.players = [...game.players, newPlayer(game.program, name, MOST_PLAYERS + since, since)];
  game.away = awayBut(game, name);
  tell(game, { type: 'join' }, game.players.length - 1);
}

export function leave(game: Game, name: string): void {
  const seat = seatOf(game, name);
  const { current, round } = game;
  tell(game, { type: 'leave' }, seat);
  game.away = [{ player: game.players[seat]!, round }, ...game.away.slice(0, MOST_PLAYERS - 1)];
  game.players = game.players.filter((_, other) => other !== seat);
  game.current = (seat < current ? current - 1 : current) % game.players.length;
  closeSeat(game, seat);
  if (seat === current) passTurn(game, seat);
}

/** Back in their old seat with all that they had. They get a turn in this round unless they have had it. */
export function rejoin(game: Game, name: string): void {
  const { player, round } = leaverNamed(game, name)!;
  const back = round === game.round ? player : { ...player, played: false, roundScore: undefined };
  const seat = game.players.filter(({ chair }) => chair < player.chair).length;
  game.players = [...game.players.slice(0, seat), back, ...game.players.slice(seat)];
  game.away = awayBut(game, name);
  tell(game, { type: 'rejoin' }, seat);
  openSeat(game, seat);
}

export function adjust(game: Game, move: MoveOf<'adjust'>): void {
  const { name, points } = move;
  const seat = seatOf(game, name);
  if (move[CORRECTION.counter]) {
    setCounter(game, CORRECTION.counter, 1, seat);
    tell(game, { type: CORRECTION.event }, seat);
  }
  if (points === undefined) return;
  const change = addToTotal(game, points, seat);
  tell(game, { type: 'change', points: change, total: game.players[seat]!.total }, seat);
}
