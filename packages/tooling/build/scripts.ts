import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { build, minifySync, type Plugin, type Rolldown } from 'vite';
import { writeLanguages } from '../languages/scripts.ts';
import { likeWithLike } from './like-with-like.ts';
import { inRoot, root } from './paths.ts';
import { sharePolicy } from './share-policy.ts';
import { squeezeTemplates } from './squeeze-templates.ts';

const BANNER =
  '/*! House Dice, MIT licence. Includes Lit, (c) Google LLC, BSD-3-Clause licence. */';

/** Only the entries act as they load. Tables and styles that other modules build may go if unused. */
export const treeshake = {
  moduleSideEffects: (id: string): boolean =>
    /node_modules|[\\/](play|full|full-script|in-script|in-modules|entries[\\/].*)\.ts$/.test(id),
};

interface Manner {
  readonly format?: 'iife' | 'es';
  readonly plugins?: Plugin[];
  readonly output?: Rolldown.OutputOptions;
}

/** One classic script, or a module and those that it fetches. They are not yet minified. */
export async function bundle(
  entry: string,
  { format = 'iife', plugins = [], output }: Manner = {},
): Promise<[Rolldown.OutputChunk, ...Rolldown.OutputChunk[]]> {
  const [result] = (await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [squeezeTemplates(), sharePolicy(), likeWithLike(), ...plugins],
    build: {
      write: false,
      minify: false,
      target: 'es2022',
      lib: {
        entry: inRoot('packages/elements', entry),
        formats: [format],
        name: 'housedice',
        fileName: () => 'housedice.js',
      },
      rolldownOptions: { treeshake, output, preserveEntrySignatures: 'allow-extension' },
    },
  })) as Rolldown.RolldownOutput[];
  return result!.output as [Rolldown.OutputChunk];
}

/**
 * Terser finds the most to leave out, and Oxc then the names that gzip best. A script is made ASCII,
 * so that it reads the same in a page of any encoding; a module is always read as UTF-8.
 */
export async function shrink(
  code: string,
  { module = false, banner = true } = {},
): Promise<string> {
  const compress = { passes: 2, pure_getters: true };
  const short = await minify(code, { ecma: 2020, module, compress });
  const named = minifySync('housedice.js', short.code!, { module, compress: { target: 'es2022' } });
  if (named.errors[0]) throw new Error(named.errors[0].message);
  const format = { ascii_only: !module, comments: false, preamble: banner ? BANNER : undefined };
  return (await minify(named.code, { ecma: 2020, compress: false, mangle: false, format })).code!;
}

/** Supplies what dice-odds/thread/in-script.ts declares. */
function asItsOwnWorker(code: string): string {
  const [before, after, more] = code.split('leaveScript()');
  if (after === undefined || more) throw new Error('The script must be left in just one place.');
  return `(function wholeScript(inWorker) {\n${before}return${after}\n})();`;
}

export async function buildScripts(out: string): Promise<void> {
  mkdirSync(out, { recursive: true });
  writeLanguages(out);
  const [[play], [full]] = [await bundle('play.ts'), await bundle('full-script.ts')];
  writeFileSync(join(out, 'housedice.js'), await shrink(play.code));
  writeFileSync(join(out, 'housedice-full.js'), await shrink(asItsOwnWorker(full.code)));
}
