// Gathers the .dice files into a module, so that they can be bundled and imported anywhere.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../', import.meta.url);
const texts = readdirSync(folder)
  .filter((file) => file.endsWith('.dice'))
  .map((file) => file.slice(0, -'.dice'.length))
  .sort()
  .map((name) => [
    name,
    readFileSync(new URL(`${name}.dice`, folder), 'utf8').replaceAll('\r\n', '\n'),
  ]);

mkdirSync(new URL('generated/', folder), { recursive: true });
writeFileSync(
  new URL('generated/texts.ts', folder),
  `// Made by build/generate.ts.\nexport const texts = ${JSON.stringify(Object.fromEntries(texts), null, 2)};\n`,
);
