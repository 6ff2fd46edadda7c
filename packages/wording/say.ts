import type { Message, Pieces, Value } from './message.ts';

// The catalogue is English, so its numbers and lists are too, whatever the reader's locale.
const numbers = /* @__PURE__ */ new Intl.NumberFormat('en');
const plurals = /* @__PURE__ */ new Intl.PluralRules('en');
const joints = {
  and: /* @__PURE__ */ new Intl.ListFormat('en'),
  or: /* @__PURE__ */ new Intl.ListFormat('en', { type: 'disjunction' }),
  comma: /* @__PURE__ */ new Intl.ListFormat('en', { type: 'unit', style: 'short' }),
};

const fill = (pieces: Pieces, params: Message['params'] = {}): string =>
  pieces
    .map((piece) => {
      if (typeof piece === 'string') return piece;
      const [name, cases, plural] = piece;
      const value = params[name];
      if (!cases) return say((value ?? '') as Value);
      const chosen = plural
        ? (cases[`=${value as number}`] ?? cases[plurals.select(value as number)])
        : Object.hasOwn(cases, value as string) && cases[value as string];
      return fill(chosen || cases.other!, params);
    })
    .join('');

/** Puts a message, a number or a list into words. */
export function say(value: Value): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return numbers.format(value);
  if ('heading' in value) return capital(value.heading);
  return 'id' in value
    ? fill(value.english, value.params)
    : joints[value.joint].format(value.items.map(say));
}

/** Whole sentences, one after another. Whatever is false or empty does not apply. */
export const sayAll = (sentences: readonly (Value | false | null | undefined)[]): string =>
  sentences.flatMap((sentence) => (sentence && say(sentence)) || []).join(' ');

/** For a word or a phrase that stands at the head of a sentence or a label. */
export const capital = (value: Value): string =>
  say(value).replace(/./u, (first) => first.toUpperCase());
