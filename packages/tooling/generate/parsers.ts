// Writes a parser for each grammar into the generated/ of the package that uses it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { compile } from './compile.ts';

const parsers = [
  { name: 'rules', home: 'language' },
  { name: 'record', home: 'language' },
  // A table reads its players, and need never read a record.
  { name: 'players', home: 'language', grammar: 'record', part: 'Players' },
  { name: 'phrases', home: 'authoring', words: true },
];

for (const { name, home, grammar = name, words, part } of parsers) {
  const path = `grammar/${grammar}.peggy`;
  const source = readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  const generated = new URL(`../../${home}/generated/`, import.meta.url);
  mkdirSync(generated, { recursive: true });
  writeFileSync(new URL(`${name}.ts`, generated), compile(source, path, words, part));
}
