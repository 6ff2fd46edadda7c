import { readdirSync } from 'node:fs';
import type { Plugin } from 'vite';
import { inRoot } from './paths.ts';

const ENTRY = /\/elements\/(play|auto)\.ts$/;

const CODE = [
  'games/index.ts',
  'wording/generated/en.ts',
  'engine/index.ts',
  'language/index.ts',
  'wording/index.ts',
  'referee/index.ts',
];

const styles = (): string[] =>
  readdirSync(inRoot('packages/elements'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.styles.ts'))
    .sort()
    .map((file) => `elements/${file}`);

/**
 * Gzip looks back only 32 kB, so it pays to have all the CSS together, and each package in one piece.
 * Modules stand in the order in which they are first imported. These imports bring nothing unused.
 */
export const likeWithLike = (): Plugin => ({
  name: 'like-with-like',
  transform(code, id) {
    if (!ENTRY.test(id)) return null;
    const paths = [...styles(), ...CODE].map((path) => inRoot('packages', path));
    return {
      code: paths.map((path) => `import ${JSON.stringify(path)};\n`).join('') + code,
      map: null,
    };
  },
});
