import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildLibrary, buildTypes } from './library.ts';
import { inRoot } from './paths.ts';
import { buildScripts } from './scripts.ts';

function copyThemes(out: string): void {
  cpSync(inRoot('packages/elements/themes'), join(out, 'themes'), {
    recursive: true,
    filter: (path) => !path.endsWith('.ts'),
  });
}

const STEPS: Record<string, (out: string) => unknown> = {
  scripts: buildScripts,
  themes: copyThemes,
  lib: buildLibrary,
  types: buildTypes,
  manifest: async (out) => (await import('./manifest.ts')).writeManifest(out),
  site: async (out) => (await import('./site.ts')).buildSite(out),
};

const { values, positionals } = parseArgs({
  options: { out: { type: 'string', default: inRoot('dist') } },
  allowPositionals: true,
});
for (const name of positionals.length ? positionals : Object.keys(STEPS)) {
  const step = STEPS[name];
  if (!step)
    throw new Error(`No build step "${name}". There are: ${Object.keys(STEPS).join(', ')}.`);
  await step(resolve(values.out));
}
