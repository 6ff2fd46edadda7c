import { finish, passesTarget } from './ending.ts';
import { mover, seatsWhere, tell, type EffectStep, type Game, type State } from './state.ts';
import { KITTY, moveTokens } from './tokens.ts';
import { addToTotal, goBack } from './totals.ts';

export const rivalsWithTokens = (state: State): number[] =>
  seatsWhere(state, (player, seat) => seat !== state.current && player.tokens);

/** Carries out one effect. `take token` only asks whom from, and stays queued for the answer. */
export function applyEffect(game: Game, step: EffectStep): void {
  const { effect, points, rivals, line } = step;
  const { current, players } = game;
  const { total } = mover(game);
  const changed = (by: number, seat = current): void => {
    if (by)
      tell(game, { type: 'change', points: by, total: game.players[seat]!.total, line }, seat);
  };
  const give = (seat: number): void => moveTokens(game, current, seat, 1, line);
  switch (effect) {
    case 'gain':
    case 'lose': {
      const by = effect === 'gain' ? points : -points;
      return changed(by > 0 && passesTarget(game.rules, total + by) ? 0 : addToTotal(game, by));
    }
    case 'lose all':
      return changed(addToTotal(game, -Math.max(0, total)));
    case 'send back':
      return rivals.forEach((seat) => changed(goBack(game, seat), seat));
    case 'farkle':
      game.turn.farkleLine ??= line;
      return;
    case 'win':
      return finish(game, [current], line);
    case 'pass left':
      return give((current + 1) % players.length);
    case 'pass right':
      return give((current + players.length - 1) % players.length);
    case 'feed kitty':
      return give(KITTY);
    case 'take kitty':
      return moveTokens(game, KITTY, current, game.kitty, line);
    case 'take token':
      if (!rivalsWithTokens(game).length) return;
      game.turn.phase = 'rival';
      game.steps = [step, ...game.steps];
  }
}

/** Answers the waiting `take token` effect. */
export function takeFrom(game: Game, seat: number): void {
  const [waiting, ...rest] = game.steps;
  game.steps = rest;
  game.turn.phase = 'rolled';
  moveTokens(game, seat, game.current, 1, (waiting as EffectStep).line);
}
