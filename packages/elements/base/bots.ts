import { Extra } from '../../extras/index.ts';
import bots from './bots.extra.ts';

/** No game waits for these before it is drawn: they are not needed until after a move or two. */
export const BOTS = /* @__PURE__ */ new Extra(bots);
