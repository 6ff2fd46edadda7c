import { piecesOf, placeholdersIn } from '../../wording/icu.ts';
import { idWithin, type Tree } from '../../wording/message.ts';

/** Each message of a group, with its id. */
export const flattened = (id: string, tree: Tree): [id: string, text: string][] =>
  typeof tree === 'string'
    ? [[id, tree]]
    : Object.entries(tree).flatMap(([key, inner]) => flattened(idWithin(id, key), inner));

function fieldsOf(text: string): string[] {
  const types = new Map<string, string>();
  for (const { name, kind, cases } of placeholdersIn(piecesOf(text))) {
    if (kind === 'plural') types.set(name, 'number');
    // A case named `undefined` is for a placeholder that may be left out.
    else if (cases?.has('undefined')) types.set(name, 'Value | undefined');
    else if (cases) types.set(name, 'Value | boolean | undefined');
    else if (!types.has(name)) types.set(name, 'Value');
  }
  return [...types].map(([name, type]) => `${name}: ${type}`);
}

/** The TypeScript type of a message or a group, so that a missing placeholder fails to compile. */
export function typeOf(id: string, tree: Tree): string {
  if (typeof tree !== 'string') {
    const inner = Object.entries(tree).map(
      ([key, each]) => `readonly ${JSON.stringify(key)}: ${typeOf(idWithin(id, key), each)};\n`,
    );
    return `{\n${inner.join('')}}`;
  }
  try {
    const fields = fieldsOf(tree).join('; ');
    return fields ? `(params: { ${fields} }) => Message` : 'Message';
  } catch (cause) {
    throw new Error(`The message ${id} ${(cause as Error).message}`, { cause });
  }
}

/** A group, or the keys that lead to a branch of one: "card.ending.tie". */
export const idOf = (path: string): string => path.split('.').reduce(idWithin);

/** What its module exports: `cardEndingTieWords`. */
export const nameOf = (path: string): string =>
  `${path.replace(/\.(.)/g, (_, first: string) => first.toUpperCase())}Words`;

/** Each group is a module of its own, so that a script or a chunk holds only those that it uses. */
export function groupModule(path: string, tree: Tree): string {
  const group = idOf(path);
  const ids = flattened(group, tree).map(([id]) => id);
  const poor = ids.find((id, at) => ids.indexOf(id) < at || !/^[a-z\d.-]+$/.test(id));
  if (poor)
    throw new Error(`The id ${poor} is taken, or has more than letters, digits and hyphens`);
  return `import { messages, type Message, type Value } from '../../message.ts';
export const ${nameOf(path)} = /* @__PURE__ */ messages('${group}', ${JSON.stringify(tree)}) as ${typeOf(group, tree)};
`;
}
