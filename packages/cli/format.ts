// How the command writes figures and lists.
import { decimal } from '../wording/index.ts';

export const fixed = (value: number, digits = 2): string => decimal(value, digits, true);

/** Small chances keep two figures, so that none but the impossible reads as 0. */
export function percent(chance: number, digits = 1): string {
  const needed = chance > 0 ? 1 - Math.floor(Math.log10(100 * chance)) : 0;
  return `${fixed(100 * chance, Math.min(12, Math.max(digits, needed)))}%`;
}

export const list = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(items);

/** To follow a sentence that says what was not found. */
export const perhaps = (word?: string): string => (word ? ` Did you mean "${word}"?` : '');
