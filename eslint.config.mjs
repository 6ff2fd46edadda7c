import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const MAY_IMPORT = {
  engine: [],
  games: [],
  language: ['engine', 'games'],
  solver: ['engine'],
  elements: ['engine', 'games', 'language', 'solver'],
  cli: ['engine', 'games', 'language', 'solver'],
};
const TESTS = ['**/*.test.ts', '**/testing/**'];
const TOOLS = ['**/build/**', '**/bench/**'];

/** Imports run one way only, and through each package's index.ts. */
function boundaries([name, allowed]) {
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== name);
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
  Object.entries(MAY_IMPORT).map(boundaries),
  {
    files: ['packages/{engine,games,language,solver}/**/*.ts'],
    ignores: [...TESTS, ...TOOLS],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Date'] },
  },
);
