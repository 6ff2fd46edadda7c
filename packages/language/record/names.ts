// Names as a record writes them, which is also how a `players` attribute does.
import { parse } from '../generated/players.ts';

export const oneLine = (text: string): string => text.replace(/[\n\v\f\r\x85\u2028\u2029]+/g, ' ');

export const inQuotes = (name: string): string => `"${oneLine(name).replaceAll('"', '""')}"`;

/** A name goes in quotes unless it could be taken for nothing else. */
export function printName(name: string): string {
  const simple = /^\p{L}([\p{L}\p{M}\d•'’ -]*[\p{L}\p{M}\d])?$/u.test(name);
  const taken = /^(note|rule|format|players|totals)$| as +joker$/i.test(name);
  return simple && !taken ? name : inQuotes(name);
}

export const printPlayers = (names: readonly string[]): string => names.map(printName).join(', ');

/** A list of names with commas between them, each perhaps in double quotes. */
export const parsePlayers = (text: string): string[] =>
  (parse(`${text}`) as string[]).filter(Boolean);
