import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../run.ts';

/** Holds the tests' files. Test files that run in one process share it. */
export const folder = mkdtempSync(join(tmpdir(), 'housedice-cli-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

let written = 0;

export function file(content: string | Uint8Array, name = `${written++}.txt`): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The command, as installed with the script files in `dist`. */
export const installedIn =
  (dist: string) =>
  async (...args: string[]) => {
    const said = { stdout: '', stderr: '' };
    const status = await run(args, {
      stdout: { write: (text) => (said.stdout += text) },
      stderr: { write: (text) => (said.stderr += text) },
      dist,
    });
    return { status, ...said };
  };

export const housedice = installedIn(folder);

export async function json(...args: string[]) {
  const { status, stdout } = await housedice(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}
