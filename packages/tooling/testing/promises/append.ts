// npm run promise: adds what is newly public to the record. It takes nothing out.
import { appendFileSync } from 'node:fs';
import { missing, promised, RECORD } from './record.ts';
import { surface } from './surface.ts';

const added = missing(await surface(), promised()).map((line) => `${line}\n`);
appendFileSync(RECORD, added.join(''));
console.log(`${added.join('')}Promised for good: ${added.length} more.`);
