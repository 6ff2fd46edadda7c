// How a round is settled and the next one started, and how ties are played off.
import { resetCounters } from './counters.ts';
import { happen } from './effects.ts';
import { declare, finish, leaders } from './ending.ts';
import { valueOf } from './evaluate.ts';
import { rulesOn } from './firing.ts';
import { placings } from './placings.ts';
import { copyOf, mark, namesOf, rivalsOf, schedule, seatsWhere, tell, update } from './state.ts';
import type { Game, InRound, State } from './state.ts';
import { losingMatters } from './traits.ts';
import { isDueTurn, isInRound, MOST_IDLE_TURNS, passTurn } from './turns.ts';

export const seatsMarked = (state: State, how: keyof InRound): number[] =>
  seatsWhere(state, ({ inRound }) => inRound[how]);

/** Starts a playing of the round. Those who are not in it keep their scores and counters. */
function startPlaying(game: Game, seats: readonly number[]): void {
  game.roundBegun = false;
  game.players = game.players.map((player, seat) => {
    const { tied, won, lost, hand } = player.inRound;
    const plays = seats.includes(seat);
    const outcome = game.playOff && { tied, won, lost, hand: plays ? undefined : hand };
    const next = copyOf(player);
    next.played = !plays;
    next.inRound = plays ? (outcome ?? {}) : { ...outcome, sitsOut: true };
    if (plays || !game.playOff) next.roundScore = undefined;
    return next;
  });
  resetCounters(game, 'round');
  for (const seat of seats) resetCounters(game, 'round', seat);
  passTurn(game, game.starter);
}

function playOff(game: Game, seats: readonly number[], toFind: 'winner' | 'loser'): void {
  tell(game, { type: 'play off', for: toFind, players: namesOf(game, seats) });
  game.playOff = toFind;
  startPlaying(game, seats);
}

function settle(game: Game): void {
  const { program, round } = game;
  const named = (how: keyof InRound): string[] => namesOf(game, seatsMarked(game, how));
  const losers = losingMatters(program) && { losers: named('lost') };
  tell(game, { type: 'round', round, winners: named('won'), tied: named('tied'), ...losers });
  const winners = seatsMarked(game, 'won');
  for (const seat of winners) update(game, { roundsWon: game.players[seat]!.roundsWon + 1 }, seat);
  happen(
    game,
    'round won',
    winners.filter((seat) => !game.players[seat]!.out),
  );
  schedule(game, [{ kind: 'win round' }, { kind: 'lose round' }, { kind: 'next round' }]);
}

/** Of those who may still lose, just these do, unless they are to play that off. */
function findLoser(game: Game, losers: readonly number[]): void {
  for (const seat of seatsMarked(game, 'lost')) mark(game, { lost: losers.includes(seat) }, seat);
  if (losers.length > 1) playOff(game, losers, 'loser');
  else settle(game);
}

/** After each playing of a round. */
export function closeRound(game: Game): void {
  const { ranking, shared, winnersPlayOff, losersPlayOff } = game.program.rounds;
  if (!ranking) return nextRound(game);
  const { ranked, first, last } = placings(game);
  if (game.playOff === 'loser') {
    // With nobody to be compared with, one who had a go is not yet last.
    const rest = seatsWhere(game, (player) => isInRound(player) && !player.inRound.claimed);
    return findLoser(game, ranked.length > 1 ? last : rest);
  }
  if (!game.playOff && (losersPlayOff || last.length < ranked.length))
    for (const seat of last) mark(game, { lost: true }, seat);
  const tied = first.length > 1;
  if (tied && winnersPlayOff) return playOff(game, first, 'winner');
  const won = !tied || !!valueOf(game, shared);
  for (const seat of first) mark(game, { tied, won }, seat);
  if (!losersPlayOff) return settle(game);
  findLoser(
    game,
    seatsWhere(game, ({ out, inRound }) => !out && inRound.lost && !inRound.won),
  );
}

function nextStarter(state: State): number {
  const { starter, program, players } = state;
  const after = (seat: number): number => rivalsOf(state, seat)[0] ?? seat;
  switch (program.rounds.starter) {
    case 'first seat':
      return starter;
    case 'next player':
      return after(starter);
    case 'last winner': {
      const winners = seatsMarked(state, 'won');
      return winners.length === 1 ? winners[0]! : starter;
    }
    case 'last loser': {
      const losers = seatsMarked(state, 'lost');
      return (
        losers.find((seat) => !players[seat]!.out) ?? (losers.length ? after(losers[0]!) : starter)
      );
    }
  }
}

function startRound(game: Game, starter: number): void {
  game.starter = starter;
  game.round++;
  game.playOff = undefined;
  startPlaying(
    game,
    seatsWhere(game, ({ beaten }) => !beaten),
  );
}

export function nextRound(game: Game): void {
  const { program } = game;
  // Where nothing happens without a roll, those with no token to roll for will never have one.
  const byTokens = program.diceToRoll?.kind === 'tokens' && !rulesOn(program, 'turn starts')[0];
  const playable = game.players.some(
    ({ tokens }, seat) => (tokens || !byTokens) && isDueTurn(game, seat),
  );
  if (game.overtime || !playable || valueOf(game, program.ending.afterRound)) finish(game);
  else startRound(game, nextStarter(game));
}

/** The game's last step. Once anyone is safe, nobody is ranked. */
export function rank(game: Game, among?: readonly number[]): void {
  if (game.players.some(({ out }) => out === 'safe')) return declare(game, []);
  const tied = leaders(game, among);
  const stalled = game.turnsSinceMove >= MOST_IDLE_TURNS;
  if (tied.length < 2 || !game.program.ending.overtime || among || stalled)
    return declare(game, tied);
  tell(game, { type: 'play off', for: 'game', players: namesOf(game, tied) });
  game.overtime = true;
  game.players = game.players.map((player, seat) => ({
    ...player,
    beaten: !tied.includes(seat),
    go: undefined,
  }));
  happen(game, 'overtime', [...game.players.keys()]);
  startRound(game, 0);
}

/** Keeps the order of starters once the player in this seat has left. */
export function closeSeat(game: Game, seat: number): void {
  const hadTheirGo = game.roundBegun && game.program.rounds.starter === 'next player';
  if (seat < game.starter || (seat === game.starter && hadTheirGo)) game.starter--;
  game.starter = (game.starter + game.players.length) % game.players.length;
}

/** Keeps the turn and the order of starters once a player has come back to this seat. */
export function openSeat(game: Game, seat: number): void {
  const { program } = game;
  const fromFirst = program.rounds.starter === 'first seat';
  if (seat <= game.starter && !fromFirst) game.starter++;
  if (seat > game.current) return;
  game.current++;
  const started = program.together ?? rulesOn(program, 'turn starts')[0];
  if (fromFirst && !game.roundBegun && !started) passTurn(game, seat);
}
