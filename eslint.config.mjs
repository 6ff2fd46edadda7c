import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import tseslint from 'typescript-eslint';

/** A package imports only from those before it. */
const PACKAGES = [
  'extras',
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
  'integrations',
  'tooling',
];
const TESTS = ['**/*.test.ts', '**/testing/**'];
const TOOLS = ['**/bench/**'];

/** What would let an element look into a game, and not just at its view. */
const INSIDES = ['State', 'Program', 'Player', 'Scoring', 'start', 'play', 'view', 'prompt'];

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
  if (name === 'elements')
    patterns.push({ regex: '/engine/', importNames: INSIDES, message: 'Draw from the view.' });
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
  {
    files: ['**/*.ts'],
    ignores: [...TESTS, '**/fixtures/**'],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  // Chai's assertions are expressions.
  { files: TESTS, rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  PACKAGES.slice(0, -1).map(boundaries),
  {
    files: ['packages/elements/**/*.ts'],
    ignores: [...TESTS, ...TOOLS],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name!=/^(name|lines|players|dice|sides|kinds|farkleWord)$/]:matches([object.name=rules], [object.property.name=rules])',
          message: 'An element passes rules on, and reads only what the lid of a box would say.',
        },
      ],
    },
  },
  {
    files: ['packages/{engine,games,language,wording,authoring,solver}/**/*.ts'],
    ignores: [...TESTS, ...TOOLS],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'Date'] },
  },
);
