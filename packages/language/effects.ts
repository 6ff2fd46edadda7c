import { Extra } from '../extras/index.ts';
import effects from './effects.extra.ts';

/** What follows the colon of a `when` line. Many games have none. */
export const EFFECTS = /* @__PURE__ */ new Extra(effects);
