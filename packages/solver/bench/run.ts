// npm run bench: times the solver and the interpreter, for docs/figures.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import type { Job, Measure } from './job.ts';
import { hardware, markdownTable } from './markdown.ts';

const RUNS = 3;
const SOLVES: [name: string, job: Job][] = [
  ['Yacht•Sea, `--goal game`', { kind: 'game', game: 'yacht-sea' }],
  ['The same, without WebAssembly', { kind: 'game', game: 'yacht-sea', plain: true }],
  ['Yatzy, `--goal game`', { kind: 'game', game: 'yatzy' }],
  ['Plain Farkle for two, `--goal win`', { kind: 'win', game: 'plain-farkle' }],
  ['Farkle, `--goal turn`', { kind: 'turn', game: 'farkle' }],
  ['The same, with insurance', { kind: 'turn', game: 'farkle; insurance: on' }],
  ['Midnight, `--goal turn`', { kind: 'turn', game: 'midnight' }],
  ['Farkle, `odds`', { kind: 'odds', game: 'farkle' }],
  ['Yacht•Sea, `odds`', { kind: 'odds', game: 'yacht-sea' }],
];

const here = fileURLToPath(import.meta.url);
const out = mkdtempSync(join(tmpdir(), 'housedice-bench-'));
process.on('exit', () => rmSync(out, { recursive: true }));

// Bundled, as it is shipped: a TypeScript loader would add its own time and memory.
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: join(here, '../job.ts'),
    outDir: out,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'job.mjs' } },
  },
});

/** The run of median time, each in a new process. */
function measure(name: string, job: Job, runs = RUNS): Measure {
  console.error(`${name}…`);
  const args = [join(out, 'job.mjs'), JSON.stringify(job)];
  const all = Array.from(
    { length: runs },
    () => JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Measure,
  );
  const pace = ({ seconds, value }: Measure): number => seconds / value;
  const median = all.sort((a, b) => pace(a) - pace(b))[runs >> 1]!;
  return { ...median, megabytes: Math.max(...all.map(({ megabytes }) => megabytes)) };
}

const rounded = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

const baseline = measure('The baseline', { kind: 'baseline' }, 1);
const solves = SOLVES.map(([name, job]) => [name, measure(name, job)] as const);
const sheet = solves[0]![1].value;
if (!(Math.abs(sheet / baseline.value - 1) < 2e-6))
  throw new Error(`The baseline found ${baseline.value}, and the solver ${sheet}.`);

const solveRows = [['The baseline', baseline] as const, ...solves].map(
  ([name, { seconds, megabytes }]) => [
    name,
    `${rounded(seconds)} s`,
    `${rounded(baseline.seconds / seconds)}×`,
    `${Math.round(megabytes)} MB`,
  ],
);

function movesASecond(name: string, job: Job): number {
  const { value, seconds } = measure(name, job);
  return value / seconds;
}
const theirs = movesASecond('The reducer', { kind: 'reducer', from: here });
const ours = movesASecond('`play`', { kind: 'play' });
const pigRows = [
  ['boardgame.io’s reducer', rounded(theirs), '1×'],
  ['`play`', rounded(ours), `${rounded(ours / theirs)}×`],
];

console.log(`\nMeasured on ${hardware()}, with Node ${process.versions.node}.\n`);
console.log(
  await markdownTable(['Job', 'CPU time', 'Speed against the baseline', 'Peak memory'], solveRows),
);
console.log(await markdownTable(['Pig', 'Moves a second', 'Speed against the reducer'], pigRows));
