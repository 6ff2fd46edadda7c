import { lines, pieces } from '../../language/index.ts';

/** Some text of one colour, by its offsets. */
export interface Stretch {
  readonly kind: 'comment' | 'left' | 'number' | 'words';
  readonly from: number;
  readonly to: number;
}

const SIGN = /[:=]|\b(?:is|are)\b/i;
export const BULLET = /^[\s\-*•–]*/;

/** The language knows more line ends than the editor does, such as those of text pasted from Word. */
export const withPlainLineEnds = (text: string): string =>
  [...lines(text)].map(([whole, line = '']) => (whole === line ? line : `${line}\n`)).join('');

/** What stands before a statement's sign, in lower case; the whole statement if it has none. */
export const leftSide = (statement: string): string =>
  statement.replace(BULLET, '').split(SIGN)[0]!.trim().replace(/\s+/g, ' ').toLowerCase();

/** How to colour a text. It goes by looks alone, so that it works on half-typed lines too. */
export function stretchesOf(text: string): Stretch[] {
  return [...pieces(text)].flatMap(({ written, place, comment }): Stretch[] => {
    const { start: from, end: to } = place.span;
    if (comment) return [{ kind: 'comment', from, to }];
    const sign = /^stop only if\b()/i.exec(written) ?? SIGN.exec(written);
    if (!sign) return [];
    const after = sign.index + sign[0].length;
    const left: Stretch = { kind: 'left', from, to: from + (sign.length > 1 ? after : sign.index) };
    const right = /^(game|note|based on|call a \w+)$/.test(leftSide(written))
      ? [{ kind: 'words', from: from + after, to } as const]
      : [...written.slice(after).matchAll(/\d+(?:[,.]\d+)*/g)].map(({ index, 0: digits }) => {
          const start = from + after + index;
          return { kind: 'number', from: start, to: start + digits.length } as const;
        });
    return [left, ...right].filter((stretch) => stretch.to > stretch.from);
  });
}

/** The value of the first statement that sets this, as it was typed. */
export function settingIn(text: string, name: string): string | undefined {
  const statement = [...pieces(text)].find(({ written }) => leftSide(written) === name)?.written;
  const sign = statement && SIGN.exec(statement);
  return sign ? statement.slice(sign.index + sign[0].length).trim() : undefined;
}
