import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { inRoot, root } from '../../packages/elements/build/paths.ts';
import { writeScriptTexts } from '../workshop/build/script-text.ts';

const STATIC = /\.(html|css|svg|png|txt)$/;

/** Each folder of demo/ with a main.ts is a page with a script of its own. */
const scripted = (): string[] =>
  readdirSync(inRoot('demo')).filter((folder) => existsSync(inRoot('demo', folder, 'main.ts')));

/** Builds the static site into site/, from the scripts and themes already in `out`. */
export async function buildSite(out: string): Promise<void> {
  const site = join(out, 'site');
  rmSync(site, { recursive: true, force: true });
  for (const path of readdirSync(inRoot('demo'), { recursive: true, encoding: 'utf8' }))
    if (STATIC.test(path) && !path.includes('fixtures'))
      cpSync(inRoot('demo', path), join(site, path));
  for (const name of ['housedice.js', 'housedice-full.js', 'themes'])
    if (existsSync(join(out, name))) cpSync(join(out, name), join(site, name), { recursive: true });
  for (const folder of scripted())
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: join(site, folder),
        emptyOutDir: false,
        target: 'es2022',
        lib: {
          entry: inRoot('demo', folder, 'main.ts'),
          formats: ['iife'],
          name: folder,
          fileName: () => 'main.js',
        },
      },
    });
  writeScriptTexts(site);
}
