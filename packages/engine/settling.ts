import { happen } from './effects.ts';
import { fire, firings, type Scene } from './firing.ts';
import { RESCUED } from './projection.ts';
import { mover, schedule, seatsWhere, tell, type Game } from './state.ts';
import { addToTotal } from './totals.ts';

const END_TURN = [{ kind: 'end turn' }] as const;

/** Puts the turn's points on the total, and lines up what that and the scene set off. */
function pay(game: Game, points: number, scene: Scene = {}): void {
  addToTotal(game, points);
  game.turn.points = 0;
  if (!scene.unqualified) game.turn.banked = points;
  const { total } = mover(game);
  const rivals = points
    ? seatsWhere(game, (player, seat) => seat !== game.current && player.total === total)
    : [];
  const fired = firings(game.program, rivals.length ? { ...scene, landed: true } : scene);
  schedule(game, fire(game, fired, scene.hand?.dice ?? game.turn.held, rivals));
}

/** Pays the turn's points and ends it. Every bank, hand and box, rolled or written, comes here. */
export function settle(game: Game, points: number, scene?: Scene): void {
  schedule(game, END_TURN);
  pay(game, points, scene);
}

/** Tells of points just banked. */
export function noteBank(game: Game, points: number): void {
  const { total } = mover(game);
  tell(game, { type: 'bank', points, total, ...(game.turn.rescued && RESCUED) });
  happen(game, 'bank');
}

/** Ends the turn with nothing, which is not a farkle. */
export function forfeit(game: Game, why: 'stuck' | 'past target' | 'written'): void {
  tell(game, { type: 'nothing', why, lost: game.turn.points });
  schedule(game, END_TURN);
}

/** `dice` is how many were rolled, or 0 where a score pad was not told. */
export function farkle(game: Game, dice: number): void {
  happen(game, 'spoil');
  const { points, rescued, farkleLine: line, loose } = game.turn;
  const lost = rescued ? 0 : points;
  tell(game, line ? { type: 'farkle', lost, line } : { type: 'farkle', lost });
  // Each call puts its steps ahead of the last, so these happen from the bottom up.
  schedule(game, END_TURN);
  schedule(game, fire(game, firings(game.program, { farkle: dice }), loose));
  game.turn.points = 0;
  if (!rescued) return;
  pay(game, points);
  noteBank(game, points);
}
