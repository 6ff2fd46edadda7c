import { nameKey } from '../text.ts';

/** Looks names up; -1 for one that is not there. */
export function finder(named: readonly { name: string }[]): (name: string) => number {
  const places = new Map(named.map(({ name }, at) => [nameKey(name), at]));
  return (name) => places.get(nameKey(name)) ?? -1;
}

/** Each way to read "A to B" as two boxes. */
export const spans = (text: string, box: (name: string) => number): number[][] =>
  [...text.matchAll(/ to(?= )/gi)]
    .map(({ index }) => [box(text.slice(0, index)), box(text.slice(index + 3))])
    .filter((ends) => !ends.includes(-1));
