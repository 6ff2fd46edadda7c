import { lines, pieces } from '../../language/index.ts';

export const BULLET = /^[\s\-*•–]*/;

/** The language knows more line ends than the editor does, such as those of text pasted from Word. */
export const withPlainLineEnds = (text: string): string =>
  [...lines(text)].map(([whole, line = '']) => (whole === line ? line : `${line}\n`)).join('');

/** What splits a statement in two. An "is" or "are" after an "if" does not. */
export function signIn(statement: string): RegExpExecArray | null {
  const first = /[:=]|\b(?:is|are)\b/i.exec(statement);
  return /\bif\b/i.test(statement.slice(0, first?.index)) ? /[:=]/.exec(statement) : first;
}

/** What stands before a statement's sign, in lower case; the whole statement if it has none. */
export const leftSide = (statement: string): string =>
  statement
    .slice(0, signIn(statement)?.index)
    .replace(BULLET, '')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** The value of the first statement that sets this, as it was typed. */
export function settingIn(text: string, name: string): string | undefined {
  const statement = [...pieces(text)].find(({ written }) => leftSide(written) === name)?.written;
  const sign = statement && signIn(statement);
  return sign ? statement.slice(sign.index + sign[0].length).trim() : undefined;
}

/** The change that adds a statement to a text, or puts it in place of the one with the same left side. */
export function putting(
  statement: string,
  text: string,
): { from: number; to: number; insert: string } {
  const left = leftSide(statement);
  const many = /^(note|example)\b/.test(left);
  const old = [...pieces(text)].find(({ written }) =>
    many ? written === statement : leftSide(written) === left,
  )?.place.span;
  if (old) return { from: old.start, to: old.end, insert: statement };
  const gap = text && !text.endsWith('\n') ? '\n' : '';
  return { from: text.length, to: text.length, insert: `${gap}${statement}\n` };
}
