import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { download, SCENES } from '../testing/downloads.ts';
import { closeAll } from '../testing/pages.ts';
import { buildAuto } from './auto.ts';
import { root } from './paths.ts';
import { bundle, shrink } from './scripts.ts';
import size from './size.json' with { type: 'json' };

const { target, budget } = size;

const gzipped = (code: string): number => gzipSync(code, { level: 9 }).length;

/** The first that matches names a module's part. */
const PARTS: [RegExp, string][] = [
  [/node_modules/, 'Lit'],
  [/engine\//, 'interpreter'],
  [/games\//, 'built-in games'],
  [/language\/generated/, 'parsers'],
  [/language\//, 'checker, compiler, printer and record'],
  [/solver\//, 'quick bot'],
  [/wording\/generated/, 'English catalogue'],
  [/score-pad|\/pad|saves/, 'score pad and saves'],
  [/dice-rules|card/, 'rule card'],
  [/dice-table|replay|tray|setup|referee|wording/, 'table, replay, referee and narration'],
  [/./, 'element base, dice and shared styles'],
];

const [chunk] = await bundle('play.ts');
const total = gzipped(await shrink(chunk.code));

const AS_IT_STANDS = { toplevel: true, compress: { unused: false }, format: { comments: false } };

// Parts share words, so each is gzipped by itself and then scaled to its share of the whole.
const sources = new Map<string, string>();
for (const [id, { code }] of Object.entries(chunk.modules)) {
  const part = PARTS.find(([pattern]) => pattern.test(relative(root, id)))![1];
  sources.set(part, `${sources.get(part) ?? ''}\n${code ?? ''}`);
}
const alone = await Promise.all(
  [...sources].map(
    async ([part, code]) => [part, gzipped((await minify(code, AS_IT_STANDS)).code!)] as const,
  ),
);
const scale = total / alone.reduce((all, [, bytes]) => all + bytes, 0);
const row = (name: string, bytes: number): void =>
  console.log(`${name.padEnd(46)}${Math.round(bytes).toLocaleString('en').padStart(7)}`);
for (const [part, bytes] of alone.sort((a, b) => b[1] - a[1])) row(part, bytes * scale);
row('housedice.js, bytes gzipped', total);
row('budget', budget);
row('target', target);

const out = mkdtempSync(join(tmpdir(), 'housedice-size-'));
await buildAuto(out);
for (const [name, scene] of Object.entries(SCENES)) {
  const { bytes, files } = await download(out, scene);
  row(`loader: ${name} (${files.length} files)`, bytes);
}
await closeAll();
rmSync(out, { recursive: true });

if (total > budget) {
  console.error(
    `housedice.js is ${total - budget} bytes over the budget in packages/tooling/build/size.json.`,
  );
  process.exitCode = 1;
}
