import { builtIn, examples as exampleTexts } from '../games/index.ts';
import { settingIn } from './editor/statements.ts';

export interface Starter {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

const alphabetically = (starters: Starter[]): Starter[] =>
  starters.sort((a, b) => a.name.localeCompare(b.name));

/** A built-in game starts as two lines, so that the draft holds only what the family changes. */
export const games = alphabetically(
  Object.entries(builtIn).map(([id, rules]) => {
    const name = settingIn(rules, 'game') ?? id;
    return { id, name, text: `game: Our ${name}\nbased on: ${id}\n` };
  }),
);

export const examples = alphabetically(
  Object.entries(exampleTexts).map(([id, text]) => ({
    id,
    name: settingIn(text, 'game') ?? id,
    text,
  })),
);

export const starters = [...games, ...examples];
