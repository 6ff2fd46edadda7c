// Where the elements come one by one, they ask here for what a whole script has from the start.
import type { Extra } from '../../extras/index.ts';
import { catalogues, primarySubtag } from '../../wording/index.ts';
import type { Catalogue } from '../../wording/index.ts';

/** Filled in by the entries that leave out the rule card, and the coach with the best bots. */
export const leftOut: { card?: Extra; coach?: Extra } = {};

/** By primary subtag. A language is tried once. */
export const languageFetchers = new Map<string, () => Promise<{ default: Catalogue }>>();

/** Undefined unless it is on its way. The promise is kept whether it comes or not. */
export function wantLanguage(tag: string): Promise<unknown> | undefined {
  const code = primarySubtag(tag);
  if (catalogues()[code]) return undefined;
  return languageFetchers
    .get(code)?.()
    .then((module) => (catalogues()[code] ??= module.default), console.error)
    .finally(() => languageFetchers.delete(code));
}
