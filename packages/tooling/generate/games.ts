// Gathers the .dice files into a module, so that they can be bundled and imported anywhere.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { inRoot } from '../build/paths.ts';

const inGames = (...path: string[]): string => inRoot('packages/games', ...path);

function gathered(name: string, folder: string): string {
  const texts = readdirSync(inGames(folder))
    .map((file) => file.slice(0, -'.dice'.length))
    .sort()
    .map((game) => [
      game,
      readFileSync(inGames(folder, `${game}.dice`), 'utf8').replaceAll('\r\n', '\n'),
    ]);
  return `export const ${name}: Record<string, string> = ${JSON.stringify(Object.fromEntries(texts), null, 2)};\n`;
}

mkdirSync(inGames('generated'), { recursive: true });
writeFileSync(
  inGames('generated/texts.ts'),
  gathered('texts', 'built-in') + gathered('examples', 'examples'),
);
