import { Extra } from '../extras/index.ts';
import games from './built-in.extra.ts';

/** For the reader of rules, since a text that stands on none of them can do without. */
export const GAMES = /* @__PURE__ */ new Extra(games);
