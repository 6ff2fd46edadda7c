// The wording is English, so its numbers and lists are too, whatever the reader's locale.
const numbers = /* @__PURE__ */ new Intl.NumberFormat('en');
const plurals = /* @__PURE__ */ new Intl.PluralRules('en');

/** "1,250". */
export const number = (value: number): string => numbers.format(value);

/** "Ann, Bob, and Cy"; with `'or'`, "Ann, Bob, or Cy". */
export const list = (items: readonly (string | number)[], joint: 'and' | 'or' = 'and'): string =>
  new Intl.ListFormat('en', { type: joint === 'or' ? 'disjunction' : 'conjunction' }).format(
    items.map(String),
  );

/** The count with its noun: `plural(1, 'token')` is "1 token", `plural(2, 'die', 'dice')` "2 dice". */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${plurals.select(count) === 'one' ? one : many}`;
