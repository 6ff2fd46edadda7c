import { readdirSync, readFileSync } from 'node:fs';
import { builtIn, examples } from '../../games/index.ts';

const fixtures = new URL('../fixtures/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, fixtures), 'utf8');

/** Every built-in game and house rule file, by its name or path. */
export const ruleFiles: Record<string, string> = {
  ...builtIn,
  ...Object.fromEntries(
    Object.entries(examples).map(([name, text]) => [`house/${name}.dice`, text]),
  ),
  ...Object.fromEntries(
    ['house/', 'real/']
      .flatMap((folder) => readdirSync(new URL(folder, fixtures)).map((file) => folder + file))
      .map((path) => [path, read(path)]),
  ),
};

interface Case {
  name: string;
  rules: string;
  record: string[];
  expect: Record<string, unknown>;
}

/** Short records, with their rules as text. */
export const games = (JSON.parse(read('games.json')) as Case[]).map((game) => ({
  ...game,
  rules: ruleFiles[game.rules] ?? game.rules,
  record: game.record.join('\n'),
}));

export const houseFiles = Object.keys(ruleFiles).filter((name) => name.startsWith('house/'));
