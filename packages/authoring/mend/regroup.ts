/**
 * Rewrites runs of tokens. In a shape, each part is a regular expression for one token, perhaps
 * followed by `?`, `*` or `+`. `<n>` captures any number and `<c>` one small enough to be a count.
 * `=A` and `!A` look at the next token, `<=A` and `<!A` at the last, and `^` and `$` are the ends.
 * `…` is the rest of a token (`p:…` is any pattern), and `·` a space, for a part that spans tokens.
 */
export type Regrouping = readonly [
  shape: string,
  to: string | ((...captured: string[]) => string | false | undefined),
];

const compiled = new Map<string, RegExp>();

const source = (token: string): string =>
  token
    .replaceAll('<n>', '(?:#|n:)?(\\d+)')
    .replaceAll('<c>', '(?:#|n:)?(1?\\d|20)')
    .replaceAll('<v>', '([^ ]+)')
    .replaceAll('…', '[^ ]*')
    .replaceAll('·', ' ');

function part(text: string): string {
  if (text === '^' || text === '$') return text;
  const [, look, atStart = '', seen] = /^(<[=!]|[=!])(\^\|)?(.+)$/.exec(text) ?? [];
  if (look) return `(?${look}${atStart}${look.length > 1 ? '(?:^| )' : ''}(?:${source(seen!)}) )`;
  const [, token, repeat] = /^(.+?)((?<!\\d)[?*+]|)$/.exec(text)!;
  return `(?:(?:${source(token!)}) )${repeat}`;
}

function compile(shape: string): RegExp {
  let found = compiled.get(shape);
  if (!found) {
    found = new RegExp(`(?<=^| )${shape.split(/\s+/).map(part).join('')}`, 'g');
    compiled.set(shape, found);
  }
  return found;
}

export const fits = (tokens: string, shape: string): boolean =>
  `${tokens} `.search(compile(shape)) >= 0;

/** Applies each in turn. A function that gives nothing leaves its run of tokens alone. */
export const regroup = (tokens: string, regroupings: readonly Regrouping[]): string =>
  regroupings
    .reduce(
      (now, [shape, to]) =>
        now.replace(compile(shape), (run, ...rest: unknown[]) => {
          const captured = rest.slice(0, -2).map((text) => String(text ?? ''));
          const next =
            typeof to === 'string'
              ? to.replace(/\$(\d)/g, (_, at) => captured[at - 1]!)
              : to(...captured);
          return typeof next === 'string' ? next && `${next.trim()} ` : run;
        }),
      `${tokens} `,
    )
    .replace(/ +/g, ' ')
    .trim();
