/** Bundled files by their bare names: `themes/felt.css` is `felt`. */
export const byName = (files: Record<string, string>): ReadonlyMap<string, string> =>
  new Map(Object.entries(files).map(([path, text]) => [/([^/]+)\.\w+$/.exec(path)![1]!, text]));

/** A game's name as part of a file name or an id. */
export const slug = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40) ?? 'our-game';
