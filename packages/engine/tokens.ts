import { tell, update, type Game } from './state.ts';

/** Stands in place of a seat. */
export const KITTY = -1;

/** Moves as many of the tokens as are there. */
export function moveTokens(
  game: Game,
  from: number,
  to: number,
  most: number,
  line?: string,
): void {
  const held = (seat: number): number => game.players[seat]?.tokens ?? game.kitty;
  const count = Math.min(most, held(from));
  if (!(count > 0) || from === to) return;
  game.overflow ||= !Number.isSafeInteger(held(to) + count);
  const add = (seat: number, tokens: number): string | null => {
    if (seat === KITTY) game.kitty += tokens;
    else update(game, { tokens: held(seat) + tokens }, seat);
    return game.players[seat]?.name ?? null;
  };
  tell(game, {
    type: 'tokens',
    from: add(from, -count),
    to: add(to, count),
    count,
    ...(line && { line }),
  });
}
