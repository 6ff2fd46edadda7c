import { changeCounter, setCounter } from './counters.ts';
import { fold } from './dice.ts';
import { finish } from './ending.ts';
import { newPlayer } from './fresh.ts';
import { seatsInGo } from './go.ts';
import type { MoveOf } from './move.ts';
import type { Program } from './program.ts';
import { CORRECTION } from './projection.ts';
import type { Reason } from './reason.ts';
import { closeSeat, openSeat } from './rounds.ts';
import { counterCalled } from './spelling.ts';
import { counted, leaverNamed, seatOf, seatsIn, tell, turnTo, update } from './state.ts';
import type { Game, Leaver, Player, State } from './state.ts';
import { addToTotal } from './totals.ts';
import { offerTurn, passTurn } from './turns.ts';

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

const awayBut = ({ away }: State, name: string): Leaver[] =>
  away.filter(({ player }) => fold(player.name) !== fold(name));

/** Has the dice and rolls of each go that is about to start worked out again. */
function restartGoes(game: Game): void {
  for (const seat of game.program.together ? seatsInGo(game) : [game.current]) {
    turnTo(game, seat);
    if (!game.turn.done) game.turn.next ??= 'go starts';
  }
}

/** Nobody comes into a play-off. */
const arriving = ({ playOff, overtime }: State, player: Player): Player =>
  playOff || overtime
    ? { ...player, played: true, inRound: { sitsOut: true }, beaten: overtime }
    : player;

/** In a shared turn, theirs starts at once. */
function welcome(game: Game, seat: number): void {
  restartGoes(game);
  if (game.program.together && !game.players[seat]!.played) offerTurn(game, seat, true);
}

/** A newcomer starts afresh, even under the name of one who has left. */
export function join(game: Game, name: string): void {
  const since = ++game.clock;
  const player = arriving(game, newPlayer(game.program, name, MOST_PLAYERS + since, since));
  const seat = game.players.length;
  game.players = [...game.players, player];
  game.away = awayBut(game, name);
  tell(game, { type: 'join' }, seat);
  welcome(game, seat);
}

export function leave(game: Game, name: string): void {
  const seat = seatOf(game, name);
  tell(game, { type: 'leave' }, seat);
  const { together } = game.program;
  if (together) turnTo(game, (seat + 1) % game.players.length);
  const { current, round } = game;
  const player = game.players[seat]!;
  game.away = [{ player, round }, ...game.away.slice(0, MOST_PLAYERS - 1)];
  game.players = game.players.filter((_, other) => other !== seat);
  game.current = (seat < current ? current - 1 : current) % game.players.length;
  closeSeat(game, seat);
  const left = seatsIn(game).length;
  if (left < 2 && left < game.players.length)
    finish(game, left ? undefined : [...game.players.keys()]);
  else if (seat === current) passTurn(game, seat);
  else restartGoes(game);
}

/** Back in their old seat with all that they had. They get a turn in this round unless they have had it. */
export function rejoin(game: Game, name: string): void {
  const { player, round } = leaverNamed(game, name)!;
  const fresh = round !== game.round && { played: false, roundScore: undefined, inRound: {} };
  const back = arriving(game, { ...player, ...fresh, go: undefined });
  const seat = game.players.filter(({ chair }) => chair < player.chair).length;
  game.players = [...game.players.slice(0, seat), back, ...game.players.slice(seat)];
  game.away = awayBut(game, name);
  tell(game, { type: 'rejoin' }, seat);
  openSeat(game, seat);
  welcome(game, seat);
}

function adjustTokens(game: Game, seat: number, by: number): void {
  const before = game.players[seat]!.tokens;
  const tokens = Math.max(0, before + by);
  game.overflow ||= !Number.isSafeInteger(tokens);
  update(game, { tokens }, seat);
  tell(game, { type: 'tokens adjusted', change: tokens - before, tokens }, seat);
}

export function adjust(game: Game, move: MoveOf<'adjust'>): void {
  const { name, points } = move;
  const seat = seatOf(game, name);
  if (move[CORRECTION.counter] && seat >= 0) {
    setCounter(game, CORRECTION.counter, 1, seat);
    tell(game, { type: CORRECTION.event }, seat);
  }
  const label = seat < 0 ? name : move.counter;
  if (points !== undefined && label === undefined) {
    const change = addToTotal(game, points, seat);
    tell(game, { type: 'change', points: change, total: game.players[seat]!.total }, seat);
  } else if (points !== undefined) {
    const counter = counterCalled(game.program, label!)?.name;
    const whose = seat < 0 ? game.current : seat;
    if (counter) changeCounter(game, counter, counted(game, counter, whose) + points, whose);
    else adjustTokens(game, seat, points);
  }
  restartGoes(game);
}
