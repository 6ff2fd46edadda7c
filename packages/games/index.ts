export { builtIn } from './built-in.ts';
export { GAMES } from './extra.ts';

/** The games that the workshop offers as starting points. No rule file can be based on one. */
export { examples } from './generated/texts.ts';

export { familyOf, gameTitled } from './families.ts';
export { KINDS, type Kind } from './listings.ts';
export { shippedGames, type ShippedGame } from './shelf.ts';
