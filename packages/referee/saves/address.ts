// Tells a link to a game from any other address, without opening it.

/** Which table of a page a game is for. */
export interface Address {
  /** That of the rules which the page gives the table. */
  readonly hash: string;
  /** Counted from 1, among the tables that have those rules. */
  readonly number: number;
}

export interface Link extends Address {
  /** The page's own fragment, without its `#`. */
  readonly own: string;
  readonly sealed: string;
}

/** Undefined for a fragment that holds no game. Some mail programs escape the signs. */
export function findLink(fragment: string): Link | undefined {
  const found = /(?:^#|&|%26)dice-([a-z\d]+)-(\d+)(?:=|%3D)(.*)/i.exec(fragment);
  if (!found) return undefined;
  const [, hash, number, sealed] = found as string[] as [string, string, string, string];
  return { own: fragment.slice(1, found.index), hash, number: Number(number), sealed };
}
