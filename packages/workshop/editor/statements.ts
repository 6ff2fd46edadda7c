import { lines } from '../../language/index.ts';

/** A stretch of one line, by its offsets in that line. */
export interface Piece {
  readonly kind: 'comment' | 'left' | 'number' | 'words';
  readonly from: number;
  readonly to: number;
}

const SIGN = /[:=]|\b(?:is|are)\b/i;
const BULLET = /^[\s\-*•–]*/;
const NOTE = /^[\s\-*•–]*note\s*(?:[:=]|is\b)/i;

/** The language knows more line ends than the editor does, such as those of text pasted from Word. */
export const withPlainLineEnds = (text: string): string =>
  [...lines(text)].map(([whole, line = '']) => (whole === line ? line : `${line}\n`)).join('');

/** What stands before a statement's sign, in lower case; the whole statement if it has none. */
export const leftSide = (statement: string): string =>
  statement.replace(BULLET, '').split(SIGN)[0]!.trim().replace(/\s+/g, ' ').toLowerCase();

/** The statements of a line, each with its offset, and then its comment, if any. */
export function statementsOf(line: string): { text: string; from: number }[] {
  const found = [];
  for (let from = 0; from <= line.length;) {
    const rest = line.slice(from);
    const text = rest[0] === '#' || NOTE.test(rest) ? rest : /^[^;#]*/.exec(rest)![0];
    found.push({ text, from });
    from += text.length + (rest[text.length] === '#' ? 0 : 1);
  }
  return found;
}

/** How to colour a line. It goes by looks alone, so that it works on half-typed lines too. */
export function piecesOf(line: string): Piece[] {
  return statementsOf(line).flatMap(({ text, from }): Piece[] => {
    const to = from + text.length;
    if (text[0] === '#') return [{ kind: 'comment', from, to }];
    const sign = /^\s*stop only if\b()/i.exec(text) ?? SIGN.exec(text);
    if (!sign) return [];
    const after = sign.index + sign[0].length;
    const left: Piece = { kind: 'left', from, to: from + (sign.length > 1 ? after : sign.index) };
    const right = /^(game|note|based on|call a \w+)$/.test(leftSide(text))
      ? [{ kind: 'words', from: from + after, to } as const]
      : [...text.slice(after).matchAll(/\d+(?:[,.]\d+)*/g)].map(({ index, 0: digits }): Piece => {
          const start = from + after + index;
          return { kind: 'number', from: start, to: start + digits.length };
        });
    return [left, ...right].filter((piece) => piece.to > piece.from);
  });
}

/** The value of the first statement that sets this, as it was typed. */
export function settingIn(text: string, name: string): string | undefined {
  const statement = text
    .split('\n')
    .flatMap(statementsOf)
    .find((found) => leftSide(found.text) === name)?.text;
  const sign = statement && SIGN.exec(statement);
  return sign ? statement.slice(sign.index + sign[0].length).trim() : undefined;
}
