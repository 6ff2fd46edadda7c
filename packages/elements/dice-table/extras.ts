// What a table can do without, and when it cannot.
import { hasSheet } from '../../engine/index.ts';
import { Extra } from '../../extras/index.ts';
import type { Rules } from '../../language/index.ts';
import { LINE_WORDS, quotesLines } from '../../wording/index.ts';
import type { Extras } from '../base/index.ts';
import { PRACTICE } from './dealer.ts';
import { SHEET } from './layout.ts';
import menu from './menu.extra.ts';
import saves from './saves.extra.ts';
import setup from './setup.extra.ts';

export const MENU = /* @__PURE__ */ new Extra(menu);
export const SAVES = /* @__PURE__ */ new Extra(saves);
export const SETUP = /* @__PURE__ */ new Extra(setup);

interface Attributes {
  readonly players?: string | null;
  readonly save?: string | null;
  readonly daily?: boolean;
  readonly practice?: boolean;
}

export const extrasForAttributes = ({ players, save, daily, practice }: Attributes): Extras => [
  !players?.trim() && SETUP,
  (daily || (save ?? 'off') !== 'off') && SAVES,
  practice && PRACTICE,
];

/** With these a game can be played to its end, whatever becomes of the network. */
export const extrasForRules = (rules: Rules): Extras => [
  quotesLines(rules) && LINE_WORDS,
  hasSheet(rules) && SHEET,
];
