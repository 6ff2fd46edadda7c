import { endsAfterRound, finish, topSeats } from './ending.ts';
import { sheetFull } from './scoring.ts';
import {
  namesOf,
  newTurn,
  seatsWhere,
  tell,
  update,
  type Game,
  type Player,
  type State,
} from './state.ts';
import { KITTY, moveTokens } from './tokens.ts';

const diceFor = ({ rules }: State, { tokens }: Player): number =>
  rules.onePerToken ? Math.min(tokens, rules.dice) : rules.dice;

const isDueTurn = (state: State, player: Player): boolean =>
  (state.knocker === undefined || player.chasing) && !sheetFull(state.rules, player);

const canPlay = (state: State, player: Player): boolean =>
  isDueTurn(state, player) && diceFor(state, player) > 0;

/** Called before any roll or written turn: the round's first takes the ante. */
export function beginRound(game: Game): void {
  if (game.roundBegun) return;
  game.roundBegun = true;
  const { ante } = game.rules.rounds;
  if (ante) game.players.forEach((_, seat) => moveTokens(game, seat, KITTY, ante, `ante: ${ante}`));
}

/** Gives the turn to the first player, from this seat on, who has one coming. */
export function passTurn(game: Game, from: number): void {
  const seats = game.players.length;
  for (let step = 0; step < seats; step++) {
    const seat = (from + step) % seats;
    const player = game.players[seat]!;
    if (player.played) continue;
    if (canPlay(game, player)) {
      game.current = seat;
      game.turn = newTurn(diceFor(game, player));
      return tell(game, { type: 'turn', round: game.round });
    }
    // The last round may run out in the middle of a round, which then has no winner.
    if (game.knocker !== undefined && !game.players.some(({ chasing }) => chasing))
      return finish(game);
    if (isDueTurn(game, player)) tell(game, { type: 'skip' }, seat);
    update(game, { played: true, chasing: false }, seat);
  }
  const tied = roundLeaders(game);
  if (tied.length > 1 && game.rules.rounds.tied === 'split or ride') {
    game.current = tied[0]!;
    game.turn.phase = 'tie';
  } else closeRound(game, game.rules.rounds.tied === 'shared');
}

/** Those with the round's best score; nobody where rounds have no winner. */
export function roundLeaders(state: State): number[] {
  const { winner } = state.rules.rounds;
  if (!winner) return [];
  const sign = winner === 'lowest score' ? -1 : 1;
  const scorers = seatsWhere(state, ({ roundScore }) => roundScore !== undefined);
  return topSeats(state, scorers, ({ roundScore }) => sign * roundScore!);
}

/** `share` says whether players who tie each win the round. */
export function closeRound(game: Game, share: boolean): void {
  const { rules, round } = game;
  const best = roundLeaders(game);
  const winners = best.length === 1 || share ? best : [];
  if (rules.rounds.winner) {
    const tied = namesOf(game, best.length > 1 ? best : []);
    tell(game, { type: 'round', round, winners: namesOf(game, winners), tied });
  }
  const prize = rules.rounds.ante && Math.floor(game.kitty / winners.length);
  for (const seat of winners) {
    update(game, { roundsWon: game.players[seat]!.roundsWon + 1 }, seat);
    moveTokens(game, KITTY, seat, prize);
  }
  if (endsAfterRound(game) || !game.players.some((player) => canPlay(game, player)))
    return finish(game);

  const { starter } = rules.rounds;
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
  const hadTheirGo = game.roundBegun && game.rules.rounds.starter === 'next player';
  if (seat < game.starter || (seat === game.starter && hadTheirGo)) game.starter--;
  game.starter = (game.starter + game.players.length) % game.players.length;
}

/** Keeps the turn and the order of starters once a player has come back to this seat. */
export function openSeat(game: Game, seat: number): void {
  const fromFirst = game.rules.rounds.starter === 'first seat';
  if (seat <= game.starter && !fromFirst) game.starter++;
  if (seat > game.current) return;
  game.current++;
  if (fromFirst && !game.roundBegun) passTurn(game, seat);
}
