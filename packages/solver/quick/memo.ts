import type { Program } from '../../engine/index.ts';

export const MOST_REMEMBERED = 5000;

/**
 * Works out what `find` gives once for each key under the same rules, and starts afresh when full.
 * Whatever else it is given must follow from the key.
 */
export function memo<Key, T, Rest extends unknown[]>(
  find: (rules: Program, key: Key, ...rest: Rest) => T,
): typeof find {
  const memos = new WeakMap<Program, Map<string, T>>();
  return (rules, key, ...rest) => {
    let known = memos.get(rules);
    if (!known || known.size > MOST_REMEMBERED) memos.set(rules, (known = new Map()));
    const name = String(key);
    if (!known.has(name)) known.set(name, find(rules, key, ...rest));
    return known.get(name)!;
  };
}
