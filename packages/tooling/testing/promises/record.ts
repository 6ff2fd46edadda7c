import { readFileSync } from 'node:fs';

/** Whatever has been public, a line for each thing. Lines are added at its end, and never changed. */
export const RECORD = new URL('promises.txt', import.meta.url);

export const promised = (): string[] => readFileSync(RECORD, 'utf8').split(/\r?\n/).filter(Boolean);

/** The lines of the first list that the second lacks. */
export function missing(lines: string[], from: string[]): string[] {
  const present = new Set(from);
  return lines.filter((line) => !present.has(line));
}
