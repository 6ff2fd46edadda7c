/** Gives a whole number from 0 up to, but not including, `below`, each as likely as another. */
export type Random = (below: number) => number;

/** Draws again above the last whole multiple, which `%` alone would favour the low faces with. */
export const unbiased =
  (next: () => number): Random =>
  (below) => {
    const limit = 2 ** 32 - (2 ** 32 % below);
    let drawn = next();
    while (drawn >= limit) drawn = next();
    return drawn % below;
  };

export const fairDice = (): Random =>
  unbiased(() => crypto.getRandomValues(new Uint32Array(1))[0]!);

/** The 32-bit FNV-1a hash of a text's UTF-16 units. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let at = 0; at < text.length; at++)
    value = Math.imul(value ^ text.charCodeAt(at), 0x01000193);
  return value >>> 0;
}

/** The sfc32 generator, started from hashes of the seed. A seed's dice never change between releases. */
export function seededDice(seed: string | number): Random {
  let a = hash(`a${seed}`);
  let b = hash(`b${seed}`);
  let c = hash(`c${seed}`);
  let counter = 1;
  const next = (): number => {
    const drawn = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return drawn >>> 0;
  };
  for (let warm = 0; warm < 15; warm++) next();
  return unbiased(next);
}
