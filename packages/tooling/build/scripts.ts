import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { build, type Rolldown } from 'vite';
import { inRoot, root } from './paths.ts';
import { sharePolicy } from './share-policy.ts';
import { squeezeTemplates } from './squeeze-templates.ts';

const BANNER =
  '/*! House Dice, MIT licence. Includes Lit, (c) Google LLC, BSD-3-Clause licence. */';

const SCRIPTS = { 'housedice.js': 'play.ts', 'housedice-full.js': 'full.ts' };

/** One classic script, not yet minified. */
export async function bundle(entry: string): Promise<Rolldown.OutputChunk> {
  const [result] = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [squeezeTemplates(), sharePolicy()],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: { entry: inRoot('packages/elements', entry), formats: ['iife'], name: 'housedice' },
      // Only the entries act as they load. Tables and styles that other modules build may go if unused.
      rolldownOptions: {
        treeshake: { moduleSideEffects: (id) => /node_modules|[\\/](play|full)\.ts$/.test(id) },
      },
    },
  })) as Rolldown.RolldownOutput[];
  return result!.output[0];
}

/** The result is ASCII, so that it reads the same in a page of any encoding. */
export async function shrink(code: string, fragment = false): Promise<string> {
  const result = await minify(code, {
    ecma: 2020,
    compress: { passes: 2, pure_getters: true, unused: !fragment },
    toplevel: fragment,
    format: { ascii_only: true, comments: false, preamble: BANNER },
  });
  return result.code!;
}

export async function buildScripts(out: string): Promise<void> {
  mkdirSync(out, { recursive: true });
  for (const [name, entry] of Object.entries(SCRIPTS)) {
    writeFileSync(join(out, name), await shrink((await bundle(entry)).code));
  }
}
