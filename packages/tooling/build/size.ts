import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { download, SCENES } from '../testing/downloads.ts';
import { closeAll } from '../testing/pages.ts';
import { withImports, type Chunk } from './auto-files.ts';
import { buildAuto } from './auto.ts';
import { root } from './paths.ts';
import { bundle, shrink } from './scripts.ts';
import size from './size.json' with { type: 'json' };

const gzipped = (code: string): number => gzipSync(code, { level: 9 }).length;

/** The first that matches names a module's part. */
const PARTS: [RegExp, string][] = [
  [/node_modules/, 'Lit'],
  [/engine\//, 'interpreter'],
  [/games\//, 'built-in games'],
  [/language\/(generated|peg)/, 'parsers'],
  [/language\/(compile|print|record)/, 'compiler, printer and record'],
  [/language\//, 'reader and checker'],
  [/solver\//, 'quick bot'],
  [/wording\/generated/, 'English catalogue'],
  [/score-pad|\/pad/, 'score pad'],
  [/dice-rules|card/, 'rule card'],
  [/referee|wording/, 'referee, saves and narration'],
  [/dice-table|replay|tray|setup|saves/, 'table and replay'],
  [/./, 'element base, dice and shared styles'],
];

const AS_IT_STANDS = { toplevel: true, compress: { unused: false }, format: { comments: false } };

const row = (name: string, bytes: number): void =>
  console.log(`${name.padEnd(46)}${Math.round(bytes).toLocaleString('en').padStart(7)}`);

/** Parts share words, so each is gzipped by itself and then scaled to its share of the whole. */
async function printParts(name: string, total: number, chunks: readonly Chunk[]): Promise<void> {
  const sources = new Map<string, string>();
  for (const [id, { code }] of chunks.flatMap(({ modules }) => Object.entries(modules))) {
    const part = PARTS.find(([pattern]) => pattern.test(relative(root, id)))![1];
    sources.set(part, `${sources.get(part) ?? ''}\n${code ?? ''}`);
  }
  const alone: [part: string, bytes: number][] = [];
  for (const [part, code] of sources)
    alone.push([part, gzipped((await minify(code, AS_IT_STANDS)).code!)]);
  const scale = total / alone.reduce((all, [, bytes]) => all + bytes, 0);
  row(name, total);
  for (const [part, bytes] of alone.sort((a, b) => b[1] - a[1])) row(`  ${part}`, bytes * scale);
}

const whole = await bundle('play.ts');
const total = gzipped(await shrink(whole[0].code));
await printParts('housedice.js, bytes gzipped', total, whole);
row('budget', size.budget);
row('target', size.target);

const out = mkdtempSync(join(tmpdir(), 'housedice-size-'));
try {
  const chunks = await buildAuto(out);
  const table = withImports(
    chunks.find(({ name }) => name === 'table')!,
    chunks,
  );
  for (const [name, scene] of Object.entries(SCENES)) {
    const { bytes, files } = await download(out, scene);
    const label = `loader, ${name} (files: ${files.length})`;
    if (name === 'own rules') await printParts(label, bytes, table);
    else row(label, bytes);
  }
} finally {
  await closeAll();
  rmSync(out, { recursive: true });
}

if (total > size.budget) {
  console.error(
    `housedice.js is ${total - size.budget} bytes over the budget in packages/tooling/build/size.json.`,
  );
  process.exitCode = 1;
}
