// Parses the catalogue into a typed module, so that no page has to load a parser of messages.
import { mkdirSync, writeFileSync } from 'node:fs';
import english from '../../wording/catalogues/en.json' with { type: 'json' };
import { inRoot } from '../build/paths.ts';
import { catalogueModule } from './messages.ts';

mkdirSync(inRoot('packages/wording/generated'), { recursive: true });
writeFileSync(inRoot('packages/wording/generated/en.ts'), catalogueModule(english));
