import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot, root } from '../build/paths.ts';

const tests = ['packages', 'demo', 'docs']
  .flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path),
    ),
  )
  .filter((path) => path.endsWith('.test.ts'))
  .sort();

const nodeTest = (files: string[]): string[] => [
  '--import=tsx',
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=2',
  ...files,
];

const KINDS: Record<string, string[]> = {
  node: nodeTest(tests.filter((path) => !/\.(browser|page)\.test\.ts$/.test(path))),
  browser: [inRoot('node_modules/@web/test-runner/dist/bin.js')],
  page: nodeTest(tests.filter((path) => path.endsWith('.page.test.ts'))),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(KINDS);
const env = { ...process.env, HOUSEDICE_DIST: inRoot('dist') };
const failed = chosen.filter((kind) => {
  const args = KINDS[kind];
  if (!args) throw new Error(`No "${kind}" tests. There are: ${Object.keys(KINDS).join(', ')}.`);
  return spawnSync(process.execPath, args, { cwd: root, env, stdio: 'inherit' }).status !== 0;
});
console.log(failed.length ? `\nFailed: the ${failed.join(' and ')} tests.` : '\nAll tests passed.');
process.exitCode = failed.length ? 1 : 0;
