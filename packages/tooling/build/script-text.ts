import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Wraps each script file's text in a script, for `scriptText` in out/hand-over.ts. */
export function writeScriptTexts(site: string): void {
  for (const name of ['housedice.js', 'housedice-full.js']) {
    const text = JSON.stringify(readFileSync(join(site, name), 'utf8'));
    writeFileSync(
      join(site, 'workshop', `text-of-${name}`),
      `document.currentScript.dataset.text = ${text};\n`,
    );
  }
}
