// Runs test files one after another in one process, so that they share its loaded modules and its
// browser. Several workers go down the same list, and each takes the next file that is unclaimed.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRoot, root } from '../build/paths.ts';
import { closeAll, closePages, closeServers } from './pages.ts';

const { files, claims } = JSON.parse(process.env.HOUSEDICE_TESTS!);

afterEach(closePages);

for (const [at, file] of files.entries()) {
  // A recursive `mkdir` gives nothing where the folder was there already.
  if (!mkdirSync(join(claims, `${at}`), { recursive: true })) continue;
  await new Promise((done) =>
    describe(file, async () => {
      await import(pathToFileURL(inRoot(file)).href).catch((error) =>
        it('loads', () => Promise.reject(error)),
      );
      after(done);
    }),
  );
  closeServers();
  process.chdir(root);
}
await closeAll();
