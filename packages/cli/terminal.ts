import stringWidth from 'string-width';
import type { Output } from './command.ts';

const HARMFUL = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text must not move the cursor or turn the line round, so such characters get a stand-in. */
export const harmless = (text: string): string => text.replace(HARMFUL, '\ufffd');

/** In JSON they can be escaped, so a program still reads the very same text. */
export const harmlessJson = (data: object): string =>
  JSON.stringify(data).replace(
    HARMFUL,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** How many columns the text takes up. */
export const width = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : stringWidth(text);

export const columnsOf = (output: Output): number =>
  Math.max(40, Math.min(output.columns || 100, 100));

const colours = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
export type Paint = (colour: keyof typeof colours, text: string) => string;

/** Node's `hasColors` honours NO_COLOR, and is absent from a pipe. */
export const painter = (output: Output): Paint =>
  output.hasColors?.()
    ? (colour, text) => `\x1b[${colours[colour]}m${text}\x1b[0m`
    : (_, text) => text;

/** Breaks at spaces, but not within a short quotation: that is a line to be copied. */
export function wrap(text: string, columns: number): string {
  const lines = [''];
  for (const word of text.match(/["“][^"”\n]{0,70}["”]\S*|\S+/g) ?? []) {
    const last = lines.pop()!;
    if (last && width(`${last} ${word}`) > columns) lines.push(last, word);
    else lines.push(last ? `${last} ${word}` : word);
  }
  return lines.join('\n');
}

/** Rows in columns. `align` has an `l` or an `r` for each column that is shown. */
export function table(rows: readonly (readonly string[])[], align: string): string {
  const cells = rows.map((row) => row.slice(0, align.length).map(harmless));
  const widths = [...align].map((_, at) =>
    cells.reduce((widest, row) => Math.max(widest, width(row[at] ?? '')), 0),
  );
  const pad = (cell: string, at: number): string => {
    const gap = ' '.repeat(widths[at]! - width(cell));
    return align[at] === 'r' ? gap + cell : cell + gap;
  };
  return cells.map((row) => `  ${row.map(pad).join('   ')}`.trimEnd()).join('\n');
}
