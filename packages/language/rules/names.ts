import { nameKey } from '../text.ts';

/** Looks names up; -1 for one that is not there. */
export function finder(named: readonly { name: string }[]): (name: string) => number {
  const places = new Map(named.map(({ name }, at) => [nameKey(name), at]));
  return (name) => places.get(nameKey(name)) ?? -1;
}

/** As `finder`, but with columns a box's bare name finds its first cell. */
export function cellFinder(
  cells: readonly { name: string; row?: string }[],
): (name: string) => number {
  const cell = finder(cells);
  const rows = cells.map(({ name, row }) => nameKey(row ?? name));
  return (name) => (cell(name) < 0 ? rows.indexOf(nameKey(name)) : cell(name));
}

/** Each way to read "A to B" as two boxes. */
export const spans = (text: string, box: (name: string) => number): number[][] =>
  [...text.matchAll(/ to(?= )/gi)]
    .map(({ index }) => [box(text.slice(0, index)), box(text.slice(index + 3))])
    .filter((ends) => !ends.includes(-1));

const NOT_IN_A_NAME =
  /^(and|or|to|if|else|from|is|are|not|x|times|half|double|twice|the|your|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen|twenty)$/i;

/** Whether a word may be part of a counter's name: it is no number, and joins no terms. */
export const isNameWord = (word: string): boolean => !NOT_IN_A_NAME.test(word);
