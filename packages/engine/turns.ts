// Whose turn comes next, and how it starts.
import { resetCounters } from './counters.ts';
import { happen } from './effects.ts';
import { finish } from './ending.ts';
import { valueOf } from './evaluate.ts';
import { fireAt, rulesOn } from './firing.ts';
import { placings } from './placings.ts';
import { sheetIsFull } from './sheet.ts';
import { mark, schedule, seatsWhere, tell, turnTo, update } from './state.ts';
import type { Game, Player, State } from './state.ts';
import { newGo } from './turn-state.ts';

/** After so many turns in a row with no move, the game ends as it stands. */
export const MOST_IDLE_TURNS = 1000;

function diceFor(state: State, seat: number): number {
  const { dice, diceToRoll } = state.program;
  return Math.max(0, Math.min(dice, valueOf(state, diceToRoll, seat) ?? dice)) || 0;
}

/** Works out how many dice the player has to roll, and how few of them they may. */
export function handOutDice(game: Game, least: number): void {
  const { program, turn } = game;
  const dice = Math.max(least, diceFor(game, game.current));
  const fewest = Math.min(dice, Math.max(1, valueOf(game, program.fewestDice) ?? dice));
  turn.dice = turn.left = dice;
  turn.fewest = fewest;
}

const hasTurn = (state: State, seat: number): boolean =>
  valueOf(state, state.program.ending.hasTurn, seat) !== 0;

/** Whether any turn can still come to this player. */
export const isDueTurn = (state: State, seat: number): boolean =>
  !state.players[seat]!.out && !sheetIsFull(state, seat) && hasTurn(state, seat);

export const isInRound = ({ out, inRound }: Player): boolean => !out && !inRound.sitsOut;

/** Called before any move that could be the first of a go. */
export function begin(game: Game): void {
  if (game.turn.phase !== 'start') return;
  if (!game.roundBegun) {
    mark(game, { opened: true });
    // Tied losers pay no second ante.
    if (game.playOff !== 'loser') happen(game, 'round begins', seatsWhere(game, isInRound));
  }
  game.roundBegun = true;
  happen(game, 'go begins');
}

/** Such a turn counts as taken. */
function passOver(game: Game, seat: number): void {
  update(game, { played: true }, seat);
  happen(game, 'passed over', [seat]);
}

/** For a turn that has started, and turns out to have no dice. */
export function passOverGo(game: Game): void {
  tell(game, { type: 'skip' });
  game.turn.done = true;
  passOver(game, game.current);
  schedule(game, [{ kind: 'pass turn', from: game.current + 1 }]);
}

/** Starts the player's turn, or else passes them over. A `newcomer` joins a shared one. */
export function offerTurn(game: Game, seat: number, newcomer = false): boolean {
  const { misses } = game.players[seat]!;
  const due = isDueTurn(game, seat);
  if (due && misses) {
    update(game, { misses: misses - 1 }, seat);
    tell(game, { type: 'skip', missed: true }, seat);
  } else if (due) {
    if (!newcomer) resetCounters(game, 'turn');
    resetCounters(game, 'turn', seat);
    resetCounters(game, 'go', seat);
    if (rulesOn(game.program, 'turn starts')[0] || diceFor(game, seat)) {
      turnTo(game, seat);
      game.turn = newGo('turn starts');
      return true;
    }
    tell(game, { type: 'skip' }, seat);
  }
  passOver(game, seat);
  return false;
}

/** Whether the turns are to go round once more, because no line has said who wins the round. */
function goesRound(state: State): boolean {
  const { players, program } = state;
  return (
    !!program.rounds.untilWon &&
    !players.some(({ inRound }) => inRound.claimed) &&
    players.some((player, seat) => isInRound(player) && !sheetIsFull(state, seat))
  );
}

const withPlayed = (game: Game, played: (player: Player) => boolean): unknown =>
  (game.players = game.players.map((player) => ({ ...player, played: played(player) })));

function endPlaying(game: Game): void {
  const { first } = placings(game);
  const asks = first.length > 1 && game.playOff !== 'loser';
  schedule(game, [
    ...(asks ? fireAt(game, 'tie', first.slice(0, 1)) : []),
    { kind: 'close round' },
  ]);
}

/** Gives the turn to the first player, from this seat on, who has one coming; or to all who share it. */
export function passTurn(game: Game, from: number): void {
  const { together, rounds } = game.program;
  const seats = game.players.length;
  if (game.turnsSinceMove >= MOST_IDLE_TURNS) return finish(game);
  if (rounds.ranking && game.players.some(({ inRound }) => inRound.claimed))
    withPlayed(game, () => true);
  else if (goesRound(game) && game.players.every(({ played }) => played))
    withPlayed(game, ({ inRound }) => !!inRound.sitsOut);

  const waiting = game.players.some(({ played }) => !played);
  if (together && waiting) {
    game.turnsSinceMove++;
    const [first] = seatsWhere(game, ({ played }, seat) => !played && offerTurn(game, seat));
    if (first !== undefined) return tell(game, { type: 'turn', round: game.round }, first);
  } else if (waiting) {
    let seat = from % seats;
    while (game.players[seat]!.played) seat = (seat + 1) % seats;
    // The turns may run out in the middle of a round, which then has no winner.
    if (!hasTurn(game, seat) && !game.players.some((_, other) => hasTurn(game, other)))
      return finish(game);
    game.turnsSinceMove++;
    if (offerTurn(game, seat)) return tell(game, { type: 'turn', round: game.round });
    return schedule(game, [{ kind: 'pass turn', from: seat + 1 }]);
  }
  endPlaying(game);
}
