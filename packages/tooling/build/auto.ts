// The loader, and the modules that it fetches. Their names hold a hash, so no cache mixes two builds.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { fileFor, withImports, type Chunk } from './auto-files.ts';
import { bundle, shrink } from './scripts.ts';

const EXTRA = /^import (\w+) from ('[^']+\.extra\.ts');$/gm;

/** Each module that an `Extra` is made of is fetched, not imported. */
const fetchExtras: Plugin = {
  name: 'fetch-extras',
  enforce: 'pre',
  transform: (code) => ({
    code: code.replace(EXTRA, 'const $1 = () => import($2).then((module) => module.default);'),
    map: null,
  }),
};

/** A browser learns what a module imports only once it has come. This asks for it all at once. */
function fetchingAtOnce(chunk: Chunk, all: readonly Chunk[]): string {
  const here = withImports(chunk, all);
  return chunk.code.replace(/import\("\.\/([^"]+)"\)/g, (call, name: string) => {
    const [, ...needed] = withImports(
      all.find(({ fileName }) => fileName === name)!,
      all,
    );
    const more = needed.filter((each) => !here.includes(each));
    const calls = [call, ...more.map(({ fileName }) => `import("./${fileName}")`)];
    return more[0] ? `Promise.all([${calls.join()}]).then(([first]) => first)` : call;
  });
}

async function bundleAuto(): Promise<Chunk[]> {
  const manner = { format: 'es' as const, plugins: [fetchExtras] };
  const groups = [{ debugName: 'files', name: fileFor(await bundle('auto.ts', manner)) }];
  const codeSplitting = { groups, includeDependenciesRecursively: false };
  return bundle('auto.ts', { ...manner, output: { codeSplitting } });
}

export async function buildAuto(out: string): Promise<Chunk[]> {
  const folder = join(out, 'auto');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const all = await bundleAuto();
  for (const chunk of all) {
    const banner = chunk.isEntry || chunk.moduleIds.some((id) => id.includes('node_modules'));
    const code = await shrink(fetchingAtOnce(chunk, all), { module: true, banner });
    writeFileSync(join(folder, chunk.fileName), code);
  }
  return all;
}
