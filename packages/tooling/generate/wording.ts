// Parses the catalogue into a typed module, so that no page has to load a parser of messages.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { inRoot } from '../build/paths.ts';
import { catalogueModule } from './messages.ts';

/** A language is a folder, with a file for each group of messages. */
const folder = inRoot('packages/wording/catalogues/en');
const english = Object.fromEntries(
  readdirSync(folder)
    .sort()
    .map((file) => [
      file.replace('.json', ''),
      JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')),
    ]),
);

mkdirSync(inRoot('packages/wording/generated'), { recursive: true });
writeFileSync(inRoot('packages/wording/generated/en.ts'), catalogueModule(english));
