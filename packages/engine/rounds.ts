import { happen } from './effects.ts';
import { finish, topSeats } from './ending.ts';
import { valueOf } from './evaluate.ts';
import { fireAt } from './firing.ts';
import {
  isOpen,
  namesOf,
  newTurn,
  schedule,
  seatsWhere,
  setCounter,
  tell,
  update,
} from './state.ts';
import type { Game, State } from './state.ts';

function diceFor(state: State, seat: number): number {
  const { dice, diceToRoll } = state.program;
  return Math.min(dice, valueOf(state, diceToRoll, seat) ?? dice);
}

const hasTurn = (state: State, seat: number): boolean =>
  valueOf(state, state.program.ending.hasTurn, seat) !== 0;

function isDueTurn(state: State, seat: number): boolean {
  const { scoring } = state.program;
  const { boxes } = state.players[seat]!;
  const full = scoring.kind === 'sheet' && !scoring.boxes.some((_, box) => isOpen(boxes, box));
  return !full && hasTurn(state, seat);
}

const canPlay = (state: State, seat: number): boolean =>
  isDueTurn(state, seat) && diceFor(state, seat) > 0;

/** Called before any move that could be the first of a turn. */
export function begin(game: Game): void {
  if (game.turn.phase !== 'start') return;
  if (!game.roundBegun) happen(game, 'round begins', [...game.players.keys()]);
  game.roundBegun = true;
  happen(game, 'turn begins');
}

function giveTurn(game: Game, seat: number): void {
  const { counters, rolls = 0, fewerRolls } = game.program;
  game.current = seat;
  for (const { name, eachTurn } of counters) if (eachTurn) setCounter(game, name, 0);
  game.turn = newTurn(diceFor(game, seat), valueOf(game, fewerRolls) || rolls);
  tell(game, { type: 'turn', round: game.round });
}

/** Gives the turn to the first player, from this seat on, who has one coming. */
export function passTurn(game: Game, from: number): void {
  const seats = game.players.length;
  for (let step = 0; step < seats; step++) {
    const seat = (from + step) % seats;
    if (game.players[seat]!.played) continue;
    if (canPlay(game, seat)) return giveTurn(game, seat);
    // The turns may run out in the middle of a round, which then has no winner.
    if (!game.players.some((_, other) => hasTurn(game, other))) return finish(game);
    if (isDueTurn(game, seat)) tell(game, { type: 'skip' }, seat);
    update(game, { played: true }, seat);
    happen(game, 'passed over', [seat]);
  }
  const tied = roundLeaders(game);
  const deeds = tied.length > 1 ? fireAt(game, 'tie', tied.slice(0, 1)) : [];
  schedule(game, [...deeds, { kind: 'close round' }]);
}

/** Those with the round's best score; nobody where rounds have no winner. */
function roundLeaders(state: State): number[] {
  const { ranking } = state.program.rounds;
  if (!ranking) return [];
  const scorers = seatsWhere(state, ({ roundScore }) => roundScore !== undefined);
  return topSeats(state, scorers, ranking);
}

export function closeRound(game: Game): void {
  const { program, round } = game;
  const { ranking, shared, starter } = program.rounds;
  const best = roundLeaders(game);
  const winners = best.length < 2 || valueOf(game, shared) ? best : [];
  if (ranking) {
    const tied = namesOf(game, best.length > 1 ? best : []);
    tell(game, { type: 'round', round, winners: namesOf(game, winners), tied });
    for (const seat of winners)
      update(game, { roundsWon: game.players[seat]!.roundsWon + 1 }, seat);
    happen(game, 'round won', winners);
  }
  const playable = game.players.some((_, seat) => canPlay(game, seat));
  if (!playable || valueOf(game, program.ending.afterRound)) return finish(game);

  if (starter === 'next player') game.starter = (game.starter + 1) % game.players.length;
  if (starter === 'last winner' && winners.length === 1) game.starter = winners[0]!;
  game.round++;
  game.roundBegun = false;
  game.players = game.players.map((player) => ({
    ...player,
    played: false,
    roundScore: undefined,
  }));
  passTurn(game, game.starter);
}

/** Keeps the order of starters once the player in this seat has left. */
export function closeSeat(game: Game, seat: number): void {
  const hadTheirGo = game.roundBegun && game.program.rounds.starter === 'next player';
  if (seat < game.starter || (seat === game.starter && hadTheirGo)) game.starter--;
  game.starter = (game.starter + game.players.length) % game.players.length;
}

/** Keeps the turn and the order of starters once a player has come back to this seat. */
export function openSeat(game: Game, seat: number): void {
  const fromFirst = game.program.rounds.starter === 'first seat';
  if (seat <= game.starter && !fromFirst) game.starter++;
  if (seat > game.current) return;
  game.current++;
  if (fromFirst && !game.roundBegun) passTurn(game, seat);
}
