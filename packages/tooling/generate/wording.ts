// Turns the English catalogue into typed modules.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { Tree } from '../../wording/message.ts';
import { inRoot } from '../build/paths.ts';
import { englishGroups, publicGroups, shippedLanguages } from '../languages/catalogues.ts';
import { groupModule, idOf, nameOf } from './messages.ts';

/** Branches that are modules of their own, since a table wants them without the rest of their group. */
const APART = ['card.ending.tie', 'pad.measures', 'term.aFarkle', 'term.number', 'term.patterns'];

const folder = inRoot('packages/wording/generated');
const groups = englishGroups();

function cutOff(path: string): Tree {
  const keys = path.split('.');
  const last = keys.pop()!;
  const parent = keys.reduce((tree, key) => tree[key] as Record<string, Tree>, groups);
  const branch = parent[last]!;
  delete parent[last];
  return branch;
}

const modules = [...APART.map((path) => [path, cutOff(path)] as const), ...Object.entries(groups)];

rmSync(`${folder}/en`, { recursive: true, force: true });
mkdirSync(`${folder}/en`, { recursive: true });
for (const [path, tree] of modules)
  writeFileSync(`${folder}/en/${path}.ts`, groupModule(path, tree));
writeFileSync(
  `${folder}/en.ts`,
  modules.map(([path]) => `export { ${nameOf(path)} } from './en/${path}.ts';\n`).join(''),
);
writeFileSync(
  `${folder}/groups.ts`,
  `/** The modules whose messages may be translated or replaced. A branch comes before its group. */
export const GROUPS = ${JSON.stringify([...APART.map(idOf), ...publicGroups()])};
/** Those that have a script of their own. */
export const LANGUAGES: readonly string[] = ${JSON.stringify(shippedLanguages())};
`,
);
