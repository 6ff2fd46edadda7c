import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { inRoot } from '../packages/tooling/build/paths.ts';
import { builtIn } from '../packages/games/index.ts';

const pagesIn = (folder: string) =>
  readdirSync(inRoot(folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);
const pages = ['README.md', ...pagesIn('docs'), ...pagesIn('docs/language')];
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
  for (const page of pagesIn('docs')) assert.ok(read('README.md').includes(`(${page})`), page);
  for (const name of Object.keys(builtIn))
    assert.ok(read('README.md').includes(`\`${name}\``), name);
});

test('the language reference lists each of its pages', () => {
  for (const page of pagesIn('docs/language'))
    assert.ok(read('docs/language.md').includes(`(${page.slice('docs/'.length)})`), page);
});
