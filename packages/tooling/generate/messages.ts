import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Piece } from '../../wording/message.ts';

/** ICU messages by their keys, in groups. */
export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

/** The TypeScript type of each parameter. */
type Params = Map<string, string>;

/** `counted` is the parameter that `#` stands for. */
function piecesOf(elements: MessageFormatElement[], params: Params, counted = ''): Piece[] {
  return elements.map((element): Piece => {
    switch (element.type) {
      case TYPE.literal:
        return element.value;
      case TYPE.pound:
        return [counted];
      case TYPE.argument:
        if (!params.has(element.value)) params.set(element.value, 'Value');
        return [element.value];
      case TYPE.plural:
      case TYPE.select: {
        const { value: name, options } = element;
        const plural = element.type === TYPE.plural;
        if (plural && (element.offset || element.pluralType === 'ordinal'))
          throw new Error(`{${name}} has an offset or is an ordinal. Neither is known.`);
        // A case named `undefined` is for a parameter that may be left out.
        const selected = options.undefined ? 'Value' : 'string | number | boolean';
        params.set(name, plural ? 'number' : `${selected} | undefined`);
        const cases = Object.fromEntries(
          Object.entries(options).map(([key, { value }]) => [
            key,
            piecesOf(value, params, plural ? name : counted),
          ]),
        );
        return plural ? [name, cases, 1] : [name, cases];
      }
      case TYPE.number:
      case TYPE.date:
      case TYPE.time:
      case TYPE.tag:
        throw new Error(`{${element.value}} has a format. Only plural and select are known.`);
    }
  });
}

/** A message or a group: its pieces, and the type that they will have. */
export function compiled(id: string, entry: string | Catalogue): { data: unknown; type: string } {
  if (typeof entry !== 'string') {
    const inner = Object.entries(entry).map(([key, each]) => ({
      key,
      ...compiled(`${id}.${key}`, each),
    }));
    return {
      data: Object.fromEntries(inner.map(({ key, data }) => [key, data])),
      type: `{\n${inner.map(({ key, type }) => `readonly ${JSON.stringify(key)}: ${type};\n`).join('')}}`,
    };
  }
  const params: Params = new Map();
  try {
    const data = piecesOf(parse(entry, { ignoreTag: true }), params);
    const fields = [...params].map(([name, type]) => `${name}: ${type}`).join('; ');
    return { data, type: fields ? `(params: { ${fields} }) => Message` : 'Message' };
  } catch (cause) {
    throw new Error(`The message ${id} is at fault: ${(cause as Error).message}`, { cause });
  }
}

/** A module with an export for each group, so that a script holds only the groups that it uses. */
export const catalogueModule = (catalogue: Catalogue): string =>
  "import { messages, type Message, type Value } from '../message.ts';\n" +
  Object.entries(catalogue)
    .map(([group, entry]) => {
      const { data, type } = compiled(group, entry);
      return `export const ${group}Words = /* @__PURE__ */ messages('${group}', ${JSON.stringify(data)}) as ${type};\n`;
    })
    .join('');
