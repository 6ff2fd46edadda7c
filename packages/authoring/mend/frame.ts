import { doubts } from './doubts.ts';

/** What a statement may mean: one line of the language, or several with a `doubt` between them. */
export interface Meaning {
  readonly lines: readonly string[];
  readonly doubt?: string;
  /** The misspelt words, where they were all that was wrong. */
  readonly slips?: readonly Slip[];
}

/** `what` is the sort of thing that was meant, where it is one that the file has named. */
export type Slip = readonly [typed: string, meant: string, what?: string];

/**
 * A kind of phrasing, in any order of words. The statement must have a token for each of `needs`
 * (`A|B` is either), and no others but those of `may` and the glue. `$n` in the line is the value of
 * the token `n:…`, and `{a|b}` gives two readings. A value or a NOT that is left over spoils the match.
 */
export type Frame = readonly [needs: string, may: string, line: string, doubt?: string];

const glue = new Set(
  (
    'SIGN DASH COMMA OPEN CLOSE A OF TO IN ON AT FOR WITH AND IS YOU PLAYER GET PLAY ' +
    'USE ONLY CHANGE'
  ).split(' '),
);

const nameOf = (token: string): string => token.split(':')[0]!;

function expand(line: string): string[] {
  const [choice, options] = /\{([^{}]*)\}/.exec(line) ?? [];
  return choice ? options!.split('|').flatMap((one) => expand(line.replace(choice, one))) : [line];
}

/** A line, written with `_` for spaces or not, as a meaning. */
export function meaning(line: string, doubt?: string): Meaning {
  const lines = line ? [...new Set(expand(line.replaceAll('_', ' ')))] : [];
  return { lines, doubt: doubt ?? (lines.length > 1 ? doubts.several : undefined) };
}

/** A line that is meant just as it is written. */
export const exactly = (line: string): Meaning[] => [{ lines: [line] }];

function match(tokens: readonly string[], [needs, may, line, doubt]: Frame): Meaning[] {
  const left = [...tokens];
  const values = new Map<string, string>();
  for (const need of needs.split(' ')) {
    const names = need.split('|');
    const at = left.findIndex((token) => names.includes(token) || names.includes(nameOf(token)));
    if (at < 0) return [];
    const [token] = left.splice(at, 1) as [string];
    values.set(nameOf(token), token.slice(nameOf(token).length + 1));
  }
  const allowed = `${needs} ${may}`.split(/[\s|]+/).filter((name) => /^[A-Z]+$/.test(name));
  const denial = ['NOT', 'NEEDNOT'].some((name) => values.has(name));
  const harmless = (token: string): boolean =>
    !/^(NEED)?NOT$/.test(token) &&
    (glue.has(token) || allowed.includes(token) || (token === 'YES' && !denial));
  if (!left.every(harmless)) return [];
  const filled = line.replace(/\$([a-z]+)/g, (_, name) => values.get(name) ?? '');
  return [meaning(filled, doubt)];
}

export function matchFrames(tokens: string, frames: readonly Frame[]): Meaning[] {
  const list = tokens.split(' ');
  return frames.flatMap((frame) => match(list, frame));
}

/** A statement takes, from each list, the first frame that fits it. */
export const firstOfEach = (tokens: string, lists: readonly (readonly Frame[])[]): Meaning[] =>
  lists.flatMap((frames) => matchFrames(tokens, frames).slice(0, 1));

/** The text as a comment. Its semicolons become commas. */
export const asComment = (text: string): string => `# ${text.replaceAll(';', ',')}`;
