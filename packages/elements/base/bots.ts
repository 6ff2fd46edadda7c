import { Extra } from '../../extras/index.ts';
import bots from './bots.extra.ts';

/** The quick bot. No game waits for it before it is drawn. */
export const BOTS = /* @__PURE__ */ new Extra(bots);
