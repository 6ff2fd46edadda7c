import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { inRoot } from './paths.ts';

/** Writes the declarations. To check the source is the job of `npm run typecheck`. */
export async function buildTypes(out: string): Promise<void> {
  const types = join(out, 'types');
  rmSync(types, { recursive: true, force: true });
  const project = inRoot('packages/tooling/build/tsconfig.types.json');
  const tsc = inRoot('node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '-p', project, '--outDir', types]);
}
