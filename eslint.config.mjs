import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** A package imports only from those before it. */
const PACKAGES = [
  'engine',
  'games',
  'language',
  'wording',
  'authoring',
  'referee',
  'solver',
  'elements',
  'workshop',
  'cli',
  'tooling',
];
const TESTS = ['**/*.test.ts', '**/testing/**'];
const TOOLS = ['**/bench/**'];

/** Imports run one way only, and through each package's index.ts. */
function boundaries(name, at) {
  const allowed = PACKAGES.slice(0, at);
  const others = PACKAGES.filter((other) => other !== name);
  const patterns = others.map((other) =>
    allowed.includes(other)
      ? { regex: `^(\\.\\./)+${other}/(?!index\\.ts$)`, message: `Go through ${other}/index.ts.` }
      : { regex: `^(\\.\\./)+${other}/`, message: `${name} may not import ${other}.` },
  );
  if (name !== 'cli') patterns.push({ regex: '^node:', message: `${name} runs in browsers too.` });
  return {
    files: [`packages/${name}/**/*.ts`],
    ignores: [...TESTS, ...TOOLS],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist/', '**/generated/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  // Chai's assertions are expressions.
  { files: TESTS, rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  PACKAGES.slice(0, -1).map(boundaries),
  {
    files: ['packages/{engine,games,language,wording,authoring,solver}/**/*.ts'],
    ignores: [...TESTS, ...TOOLS],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Date'] },
  },
);
