import { update, type Game } from './state.ts';

/** Where a counter ranks the players, it is not the total that tells who got there first. */
const now = (game: Game, seat: number): number =>
  game.program.board.counter ? game.players[seat]!.since : ++game.clock;

/** Changes a total, stopping at 0 unless totals may be negative. Returns the change really made. */
export function addToTotal(game: Game, points: number, seat = game.current): number {
  const { total, earlier } = game.players[seat]!;
  const next = game.program.negativeTotals ? total + points : Math.max(0, total + points);
  game.overflow ||= !Number.isSafeInteger(next);
  if (next !== total)
    update(game, { total: next, earlier: { total, earlier }, since: now(game, seat) }, seat);
  return next - total;
}

/** Undoes the latest change not yet undone. Returns the change that this makes. */
export function goBack(game: Game, seat: number): number {
  const { total, earlier } = game.players[seat]!;
  if (!earlier) return 0;
  update(game, { ...earlier, since: now(game, seat) }, seat);
  return earlier.total - total;
}
