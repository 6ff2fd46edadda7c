import { targetOf, valueOf } from './evaluate.ts';
import type { Expression } from './expression.ts';
import { fireAt, fireOutside } from './firing.ts';
import { namesOf, seatsIn, seatsWhere, type Game, type State } from './state.ts';

/** Infinity where there is no exact target, so that nothing passes it. */
export const exactTarget = (state: State, seat?: number): number =>
  state.program.target?.exact ? targetOf(state, seat) : Infinity;

export const passesTarget = (state: State, points: number, seat = state.current): boolean =>
  state.players[seat]!.total + points > exactTarget(state, seat);

/** Those of the seats whose value is highest. */
export function topOf(seats: readonly number[], value: (seat: number) => number): number[] {
  const values = seats.map(value);
  const top = Math.max(...values);
  return seats.filter((_, at) => values[at] === top);
}

function contenders(state: State): number[] {
  const seats = seatsWhere(state, ({ out, beaten }) => !out && !beaten);
  return seats.length ? seats : seatsIn(state);
}

/** Who would be ranked first if the game ended now. */
export const leaders = (state: State, among: readonly number[] = contenders(state)): number[] =>
  state.program.ranking.reduce(
    (tied: number[], ranking: Expression) => topOf(tied, (seat) => valueOf(state, ranking, seat)!),
    [...among],
  );

/** Whatever else was waiting to happen is dropped. */
function halt(game: Game): void {
  Object.assign(game.turn, { next: undefined, done: true, points: 0 });
  if (game.asking) game.turn.phase = game.asking.phase;
  game.asking = undefined;
}

/** These have won, and so has anyone who went out safe. */
export function declare(game: Game, seats: readonly number[], line?: string): void {
  halt(game);
  const winners = seatsWhere(game, ({ out }, seat) => out === 'safe' || seats.includes(seat));
  game.winners = namesOf(game, winners);
  game.steps = [...fireAt(game, 'game won', seats), { kind: 'over', line }];
}

/** Goes on to the game's last event, and the ranking: of those still in, or else `among` these. */
export function finish(game: Game, among?: readonly number[]): void {
  if (valueOf(game, game.program.ending.outright)) return declare(game, leaders(game, among));
  halt(game);
  game.steps = [...fireOutside(game, 'game ends', seatsIn(game)), { kind: 'rank', among }];
}
