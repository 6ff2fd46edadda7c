import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { inRoot } from '../packages/tooling/build/paths.ts';
import { builtIn } from '../packages/games/index.ts';

const pages = ['README.md', ...readdirSync(inRoot('docs')).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);
const read = (...path: string[]) => readFileSync(inRoot(...path), 'utf8');
const anchors = (text: string) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere', () => {
  for (const page of pages)
    for (const [link, file, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const path = file ? [dirname(page), file] : [page];
      assert.ok(existsSync(inRoot(...path)), `${page}: ${link}`);
      assert.ok(!anchor || anchors(read(...path)).includes(anchor), `${page}: ${link}`);
    }
});

test('every source file and npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  for (const page of pages) {
    for (const [, path] of read(page).matchAll(/`((?:packages|demo|grammar)\/[\w./-]*)`/g))
      assert.ok(existsSync(inRoot(path)), `${page}: ${path}`);
    for (const [, name] of read(page).matchAll(/npm run (?:-s )?([\w:]+)/g))
      assert.ok(name in scripts, `${page}: ${name}`);
  }
});

test('the README lists every page and every built-in game', () => {
  for (const page of pages.slice(1)) assert.ok(read('README.md').includes(`(${page})`), page);
  for (const name of Object.keys(builtIn))
    assert.ok(read('README.md').includes(`\`${name}\``), name);
});
