/** Works out what `find` gives once for each key, for as long as the key lives. */
export function remembered<Key extends object, T>(find: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key)!;
  };
}

/** Remembers the results for the last few keys. */
export function recent<T>(): (key: string, make: () => T) => T {
  const known = new Map<string, T>();
  return (key, make) => {
    if (!known.has(key)) {
      if (known.size >= 100) known.delete(known.keys().next().value!);
      known.set(key, make());
    }
    return known.get(key)!;
  };
}
