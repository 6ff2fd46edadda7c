// Parses the catalogue into a typed module, so that no page has to load a parser of messages.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { inRoot } from '../build/paths.ts';
import { catalogueModule, type Catalogue } from './messages.ts';

const inWording = (...path: string[]): string => inRoot('packages/wording', ...path);

const english: Catalogue = Object.fromEntries(
  readdirSync(inWording('catalogues/en')).map((file) => [
    file.slice(0, -'.json'.length),
    JSON.parse(readFileSync(inWording('catalogues/en', file), 'utf8')) as Catalogue,
  ]),
);

mkdirSync(inWording('generated'), { recursive: true });
writeFileSync(inWording('generated/en.ts'), catalogueModule(english));
