import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import * as exported from '../../elements/public.ts';
import { readElements, sources, writeManifest } from './manifest.ts';
import { REFERENCE, reference } from './reference.ts';

const { shared, elements } = readElements();
const code = sources()
  .map(([, text]) => text.replace(/\/\*[^]*?\*\//g, ''))
  .join('\n');

const unique = (names: string[]) => [...new Set(names)].sort();
const found = (pattern: RegExp, text = code) => [...text.matchAll(pattern)].map(([, name]) => name);
const documented = (list: string) =>
  unique([shared, ...elements].flatMap((element) => element[list].map(({ name }) => name)));

test('docs/elements.md is up to date (npm run docs:elements writes it)', async () => {
  assert.equal(readFileSync(REFERENCE, 'utf8'), await reference());
});

/** NAME in a part's name is filled in by the source. */
const asWritten = (part: string) => part.replace('NAME', () => String.raw`\$\{[^}]*\}`);

// Parts whose names are passed in from elsewhere are checked in a live page, in themes.page.test.ts.
test('the parts written in the source are documented, and the documented ones are in it', () => {
  const written = [...found(/\bpart="([^"]*)"/g), ...found(/\bpart=(\$\{[^}]*\})/g)].map((text) =>
    text.replace(
      /\$\{[^}]*\}/g,
      (expression) => ` ${found(/[?:] '([^']*)'/g, expression).join(' ')} `,
    ),
  );
  for (const expression of found(/const part = ([^;]*)/g))
    written.push(...found(/'([^']*)'/g, expression));
  const parts = documented('cssParts');
  const names = unique(written.flatMap((text) => text.match(/[a-z-]+/g) ?? []));
  assert.deepEqual(
    names.filter((name) => !parts.includes(name)),
    [],
  );
  assert.deepEqual(
    parts.filter((name) => !new RegExp(`['"\` ]${asWritten(name)}['"\` ]`).test(code)),
    [],
  );
});

test('the states in the source are the documented ones', () => {
  assert.deepEqual(unique(found(/setState\(\s*'([^']+)'/g)), documented('cssStates'));
});

test('the custom properties in the source are the documented ones', () => {
  assert.deepEqual(unique(found(/(--dice-[a-z-]+)/g)), documented('cssProperties'));
});

test('the events in the source are the documented ones', () => {
  assert.deepEqual(unique(found(/emit\(\s*\w+,\s*'([^']+)'/g)), documented('events'));
});

test('custom-elements.json has every element, with the attributes that it observes', (t) => {
  const out = mkdtempSync(join(tmpdir(), 'housedice-manifest-'));
  t.after(() => rmSync(out, { recursive: true }));
  writeManifest(out);
  const [{ declarations }] = JSON.parse(
    readFileSync(join(out, 'custom-elements.json'), 'utf8'),
  ).modules;
  assert.deepEqual(unique(declarations.map(({ name }) => name)), Object.keys(exported).sort());
  for (const { name, tagName, attributes, members } of declarations) {
    const element = exported[name];
    assert.deepEqual(
      unique(attributes.map(({ name }) => name)),
      unique(element.observedAttributes),
      name,
    );
    for (const member of members)
      assert.ok(element.elementProperties.has(member.name), member.name);
    assert.match(code, new RegExp(`'${tagName}': ${name};`), 'HTMLElementTagNameMap');
  }
});
