/** An ICU message as the build has parsed it. */
export type Pieces = readonly Piece[];

/** Words; a parameter; or a choice by a parameter, among plural categories or by its value. */
export type Piece =
  | string
  | readonly [name: string]
  | readonly [name: string, cases: Readonly<Record<string, Pieces>>, plural?: 1];

/** A sentence, a label or a phrase, not yet put into words. It is plain data. */
export interface Message {
  /** Its path in the catalogue: "table.roll". */
  readonly id: string;
  readonly params?: Readonly<Record<string, Value | boolean | undefined>>;
  readonly english: Pieces;
}

/** `and` and `or` as the language joins them, and `comma` for dice in a row. */
export interface List {
  readonly items: readonly Value[];
  readonly joint: 'and' | 'or' | 'comma';
}

/** A phrase that stands at the head of a row or a label, and so takes a capital letter. */
export interface Heading {
  readonly heading: Value;
}

/** A string is a user's own text, such as a name, and is never translated. */
export type Value = string | number | Message | List | Heading;

export const list = (items: readonly Value[], joint: List['joint'] = 'and'): List => ({
  items,
  joint,
});

/** Joins items two at a time by a message, where no list of the language does: "6, then 5, then 4". */
export const chain = (
  items: readonly Value[],
  link: (pair: { first: Value; next: Value }) => Message,
): Value => (items.length ? items.reduce((first, next) => link({ first, next })) : '');

type Tree = Pieces | { readonly [key: string]: Tree };

/** For the generated catalogue. A message with parameters becomes a function of them. */
export function messages(id: string, tree: Tree): unknown {
  if (!Array.isArray(tree))
    return Object.fromEntries(
      Object.entries(tree).map(([key, inner]) => [key, messages(`${id}.${key}`, inner as Tree)]),
    );
  const message: Message = { id, english: tree };
  return tree.every((piece) => typeof piece === 'string')
    ? message
    : (params: Message['params']): Message => ({ ...message, params });
}
