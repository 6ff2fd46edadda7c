import type { Rules } from '../packages/language/index.ts';
import { builtIn } from '../packages/games/index.ts';
import { parseRules } from '../packages/authoring/index.ts';

export interface Game {
  readonly id: string;
  readonly text: string;
  readonly rules: Rules;
}

/** Every built-in game, by name. */
export const games: readonly Game[] = Object.entries(builtIn)
  .map(([id, text]) => ({ id, text, rules: parseRules(text).rules! }))
  .sort((a, b) => a.rules.name.localeCompare(b.rules.name));

/** The game that the address names after its `#`. */
export const chosenGame = (): Game =>
  games.find(({ id }) => `#${id}` === location.hash) ?? games[0]!;

export function element(
  tag: string,
  attributes: Record<string, string>,
  ...content: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...content);
  return made;
}
