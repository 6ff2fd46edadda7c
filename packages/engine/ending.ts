import { valueOf } from './evaluate.ts';
import type { Expression } from './expression.ts';
import { fireAt } from './firing.ts';
import type { Program } from './program.ts';
import { namesOf, type Game, type State } from './state.ts';

/** Infinity where there is no exact target, so that nothing passes it. */
export const exactTarget = ({ target }: Program): number =>
  target?.exact ? target.points : Infinity;

export const passesTarget = (program: Program, total: number): boolean =>
  total > exactTarget(program);

/** Those of the seats for which the expression is highest. */
export function topSeats(state: State, seats: number[], ranking: Expression): number[] {
  const values = seats.map((seat) => valueOf(state, ranking, seat)!);
  const top = Math.max(...values);
  return seats.filter((_, at) => values[at] === top);
}

/** Who would win if the game ended now. */
export const leaders = (state: State): number[] =>
  state.program.ranking.reduce(
    (tied, ranking) => topSeats(state, tied, ranking),
    [...state.players.keys()],
  );

/** Whatever else was waiting to happen is dropped. */
export function finish(game: Game, seats = leaders(game), line?: string): void {
  game.winners = namesOf(game, seats);
  game.turn.points = 0;
  game.steps = [...fireAt(game, 'game won', seats), { kind: 'over', line }];
}
