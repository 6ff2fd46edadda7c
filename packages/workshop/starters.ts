import { builtIn, examples as exampleTexts } from '../games/index.ts';
import { settingIn } from './editor/statements.ts';

export interface Starter {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

const byName = (texts: Record<string, string>): Starter[] =>
  Object.entries(texts)
    .map(([id, text]) => ({ id, name: settingIn(text, 'game') ?? id, text }))
    .sort((a, b) => a.name.localeCompare(b.name));

/** A built-in game starts as two lines, so that the draft holds only what the family changes. */
export const games = byName(builtIn).map(({ id, name }): Starter => {
  return { id, name, text: `game: Our ${name}\nbased on: ${id}\n` };
});

export const examples = byName(exampleTexts);

export const starters = [...games, ...examples];
