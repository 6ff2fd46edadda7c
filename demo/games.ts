import { KINDS, shippedGames, type ShippedGame } from '../packages/games/index.ts';
import type { Rules } from '../packages/language/index.ts';

export interface Game extends ShippedGame {
  readonly rules: Pick<Rules, 'name' | 'players' | 'dice'>;
}

/** By id. The site's build puts it in. */
declare const GAME_FACTS: Record<string, Game['rules']>;

/** Every shipped game by name, the built-in ones first. */
export const games: readonly Game[] = shippedGames()
  .map((game) => ({ ...game, rules: GAME_FACTS[game.id]! }))
  .sort((a, b) => +b.isBuiltIn - +a.isBuiltIn || a.rules.name.localeCompare(b.rules.name));

export const kinds = Object.entries(KINDS).map(([id, kind]) => ({
  id,
  ...kind,
  games: games.filter((game) => game.kind === id),
}));

/** The game that the address names after its `#`, if any. */
export const chosenGame = (): Game | undefined =>
  games.find(({ id }) => `#${id}` === location.hash);

/** The attribute that gives an element this game. */
export const rulesAttribute = ({ id, text, isBuiltIn }: Game): Record<string, string> =>
  isBuiltIn ? { game: id } : { rules: text };
