import { mover, schedule, seatsWhere, tell, update, type Game } from './state.ts';
import { addToTotal } from './totals.ts';
import { fire, firings, type Scene } from './triggers.ts';

export const END_TURN = [{ kind: 'end turn' }] as const;

/** Puts the turn's points on the total, and lines up what that and the scene set off. */
export function pay(game: Game, points: number, scene: Scene = {}): void {
  addToTotal(game, points);
  game.turn.points = 0;
  if (!scene.unqualified) game.turn.banked = points;
  const { total } = mover(game);
  const rivals = points
    ? seatsWhere(game, (player, seat) => seat !== game.current && player.total === total)
    : [];
  const fired = firings(game.rules, { ...scene, landed: rivals.length > 0 });
  fire(game, fired, scene.hand?.dice ?? game.turn.held, rivals);
}

/** Pays the turn's points and ends it. Every bank, hand and box, rolled or written, comes here. */
export function settle(game: Game, points: number, scene?: Scene): void {
  schedule(game, END_TURN);
  pay(game, points, scene);
}

/** Tells of points just banked, which also put the player on the board. */
export function noteBank(game: Game, points: number, insured = false): void {
  const { total, melded } = mover(game);
  tell(game, insured ? { type: 'bank', points, total, insured } : { type: 'bank', points, total });
  if (melded) return;
  update(game, { melded: true });
  if (game.rules.banking.guards.some(({ kind }) => kind === 'meld')) tell(game, { type: 'meld' });
}

/** Ends the turn with nothing, which is not a farkle. */
export function forfeit(game: Game, why: 'stuck' | 'past target' | 'written'): void {
  tell(game, { type: 'nothing', why, lost: game.turn.points });
  schedule(game, END_TURN);
}

/** `dice` is how many were rolled, or 0 where a score pad was not told. */
export function farkle(game: Game, dice: number): void {
  const { points, insured, farkleLine: line, loose } = game.turn;
  const lost = insured ? 0 : points;
  tell(game, line ? { type: 'farkle', lost, line } : { type: 'farkle', lost });
  game.turn.points = 0;
  // Each call puts its steps ahead of the last, so these happen from the bottom up.
  schedule(game, END_TURN);
  fire(game, firings(game.rules, { farkle: dice }), loose);
  if (!insured) return;
  pay(game, points);
  noteBank(game, points, true);
}
