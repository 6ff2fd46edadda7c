// npm test -- [node] [browser] [page] [installed] [PART OF A PATH]...
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { inRoot, root } from '../build/paths.ts';
import { browserName } from './browsers.mjs';

/** In the order in which they start: the slow ones first, so that the workers end together. */
const KINDS = ['page', 'browser', 'node'];
const kindOf = (file: string) => /\.(browser|page)\.test\.ts$/.exec(file)?.[1] ?? 'node';

/** Where browsers differ: loading, policies, host styles, and one game of each family. */
const IN_FIREFOX = /\/(loading|extras|styles|games)\.page\.test\.ts$/;

/** These need WordPress, Hugo or WebKit on the machine, so they run only when asked for, and then alone. */
const INSTALLED = 'installed';

const asked = process.argv.slice(2);
const words = asked.filter((word) => word !== INSTALLED);
const isInSet = (file: string) =>
  file.endsWith(`.${INSTALLED}.test.ts`) === asked.includes(INSTALLED);
const isWanted = (file: string) =>
  words.length
    ? words.some((word) => (KINDS.includes(word) ? kindOf(file) === word : file.includes(word)))
    : browserName !== 'firefox' || IN_FIREFOX.test(file);

const files = ['packages', 'demo']
  .flatMap((folder) =>
    readdirSync(inRoot(folder), { recursive: true, encoding: 'utf8' }).map(
      (path) => `${folder}/${path.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => file.endsWith('.test.ts') && isInSet(file) && isWanted(file))
  .sort();
if (!files.length) throw new Error(`No test file matches ${asked.join(' or ')}.`);
const [page, browser, node] = KINDS.map((kind) => files.filter((file) => kindOf(file) === kind));

async function inNode(files: string[]): Promise<boolean> {
  const claims = mkdtempSync(join(tmpdir(), 'housedice-tests-'));
  process.env.HOUSEDICE_TESTS = JSON.stringify({ files, claims });
  const workers = Math.min(availableParallelism(), files.length, 4);
  const unfinished = new Set(files);
  let failed = false;
  const results = run({
    files: Array(workers).fill(inRoot('packages/tooling/testing/worker.ts')),
    concurrency: workers,
  })
    .on('test:pass', ({ name }) => unfinished.delete(name))
    .on('test:fail', () => (failed = true));
  await pipeline(results, new spec(), process.stdout, { end: false });
  rmSync(claims, { recursive: true });
  for (const file of unfinished) console.log(`Did not pass: ${file}`);
  return !failed && !unfinished.size;
}

/** Its report waits for the other's end. */
async function inBrowser(files: string[], turn: Promise<unknown>): Promise<boolean> {
  const runner = inRoot('node_modules/@web/test-runner/dist/bin.js');
  const child = spawn(process.execPath, [runner, '--files', ...files], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [report, [status]] = await Promise.all([text(child.stdout), once(child, 'close'), turn]);
  console.log(report);
  return status === 0;
}

process.chdir(root);
process.env.HOUSEDICE_DIST ??= inRoot('dist');
const first = page.length + node.length ? inNode([...page, ...node]) : Promise.resolve(true);
const passed = await Promise.all([first, !browser.length || inBrowser(browser, first)]);
console.log(passed.every(Boolean) ? 'All tests passed.' : 'Some tests failed.');
process.exitCode = passed.every(Boolean) ? 0 : 1;
