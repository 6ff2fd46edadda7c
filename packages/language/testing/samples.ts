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

const cases = ['games.json', 'part-2.json'].flatMap((file) => JSON.parse(read(file)) as Case[]);
const isRefused = (name: string) => name.startsWith('the file is refused');

const withText = (game: Case) => ({
  ...game,
  rules: ruleFiles[game.rules] ?? game.rules,
  record: game.record.join('\n'),
});

/** Short records, with their rules as text. */
export const games = cases.filter(({ name }) => !isRefused(name)).map(withText);

/** Rule texts that are refused, each with the line at fault. */
export const refusedFiles = cases.filter(({ name }) => isRefused(name)).map(withText);

export const houseFiles = Object.keys(ruleFiles).filter((name) => name.startsWith('house/'));
