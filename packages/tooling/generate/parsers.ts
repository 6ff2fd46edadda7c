// Writes a parser for each grammar into generated/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from './compile.ts';

const generated = new URL('../../language/generated/', import.meta.url);
mkdirSync(generated, { recursive: true });

for (const name of ['rules', 'record']) {
  const path = `grammar/${name}.peggy`;
  const source = readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  writeFileSync(new URL(`${name}.ts`, generated), compile(source, path));
}
