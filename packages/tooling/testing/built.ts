import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot, root } from '../build/paths.ts';

const done = new Set<string>();
let folder: string | undefined;

/**
 * A folder with the results of these build steps. `npm test` builds once and names the folder in
 * HOUSEDICE_DIST; a test file run by itself builds what it needs.
 */
export function built(...steps: string[]): string {
  if (process.env.HOUSEDICE_DIST) return process.env.HOUSEDICE_DIST;
  if (!folder) {
    const made = (folder = mkdtempSync(join(tmpdir(), 'housedice-')));
    process.on('exit', () => rmSync(made, { recursive: true }));
  }
  const due = steps.filter((step) => !done.has(step));
  const build = ['--import', 'tsx', inRoot('packages/tooling/build/build.ts'), '--out', folder];
  if (due.length)
    execFileSync(process.execPath, [...build, ...due], { cwd: root, stdio: ['ignore', 2, 2] });
  for (const step of due) done.add(step);
  return folder;
}
