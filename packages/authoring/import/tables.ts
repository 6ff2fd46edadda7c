// Tables whose cells mean nothing without the header above them.
import { pipWords } from '../reader/numbers.ts';
import type { Row } from './markup.ts';

const cellsOf = (text: string): string[] =>
  text
    .replace(/^\||\|$/g, '')
    .split(text.includes('|') ? '|' : text.includes('\t') ? /\t+/ : / {2,}/)
    .map((cell) => cell.trim());

/** Prose has a space after each comma. */
const isSeparated = (text = ''): boolean => /^[^,;]{1,40}[\p{L}"][,;][\d"\p{L}]/u.test(text);

/** Comma-separated rows, with tabs for their commas. "Straight,1,500" has two cells. */
function withTabs(rows: readonly Row[]): Row[] {
  return rows.map((row, at) => {
    const among = rows.slice(Math.max(0, at - 3), at + 4).filter(({ text }) => isSeparated(text));
    if (!among[1] || !/\S[,;]\S/.test(row.text) || /[|\t]/.test(row.text)) return row;
    const cells = row.text.match(/"[^"]*"|(?<=\D[,;])\d\d?,\d{3}\b|(?:[^,;]|, )+/g) ?? [];
    return { ...row, text: cells.map((cell) => cell.replace(/^"(.*)"$/, '$1')).join('\t') };
  });
}

const sizes: readonly (readonly [string, RegExp])[] = [
  ['one', /^(?:singles?|each|one|1|x ?1|1 ?x|(?:1|one) die)$/i],
  ['two', /^(?:pairs?|doubles?|two|2|x ?2|2 ?x|(?:2|two)[ -](?:dice|of.a.kind))$/i],
  ['three', /^(?:triple\w*|trips|three|3|x ?3|3 ?x|(?:3|three)[ -](?:dice|of.a.kind))$/i],
  ['four', /^(?:quad\w*|four|4|x ?4|4 ?x|(?:4|four)[ -](?:dice|of.a.kind))$/i],
  ['five', /^(?:quint\w*|five|5|x ?5|5 ?x|(?:5|five)[ -](?:dice|of.a.kind))$/i],
  ['six', /^(?:sext\w*|six|6|x ?6|6 ?x|(?:6|six)[ -](?:dice|of.a.kind))$/i],
];
const sizeIn = (cell = ''): string | undefined => sizes.find(([, said]) => said.test(cell))?.[0];

const faceIn = (cell = ''): number =>
  Number(/^([1-6])(?:'?s)?$/.exec(cell)?.[1]) ||
  (/^[⚀-⚅]$/.test(cell) ? cell.charCodeAt(0) - 0x267f : 0) ||
  pipWords.indexOf(cell.toLowerCase().replace(/(?<=x)es$|s$/, '')) + 1;

const isPoints = (cell: string): boolean => /^\d[\d,.]{0,5}[05](?: ?p\w*)?$/i.test(cell);
const isBlank = (cell: string): boolean => /^(?:\p{Pd}*|0|n\/a)$/iu.test(cell);

/** A row as sentences that need no header, if it needed one. */
function spelledOut(header: readonly string[], cells: readonly string[]): string[] | undefined {
  const [first, ...rest] = cells;
  const isCounted = /^(?:count|matches|quantity|how many)$/i.test(header[0] ?? '');
  if (isCounted && sizeIn(first) && faceIn(rest[0]) && rest[1])
    return [`${sizeIn(first)} ${faceIn(rest[0])}s = ${rest[1]}`];
  if (header.length !== cells.length || !rest.every((cell) => isPoints(cell) || isBlank(cell)))
    return undefined;
  const named = (name: (above: string) => string): string[] =>
    cells.flatMap((cell, at) => (isPoints(cell) ? `${name(header[at]!)} = ${cell}` : []));
  const above = header.slice(1);
  if (faceIn(first) && above.every(sizeIn))
    return named((size) => `${sizeIn(size)} ${faceIn(first)}s`);
  if (sizeIn(first) && above[1] && above.every(faceIn))
    return named((face) => `${sizeIn(first)} ${faceIn(face)}s`);
  // The combinations along the top, and one row of points under them.
  return rest[1] && rest.every(isPoints) && !header.some(isPoints)
    ? named((name) => name)
    : undefined;
}

const mostCells = 16;

export function withoutGrids(rows: readonly Row[]): Row[] {
  let header: readonly string[] = [];
  return withTabs(rows).flatMap((row) => {
    if (/^[-=|:+\s]+$/.test(row.text)) return row;
    const cells = row.text.length < 300 ? cellsOf(row.text) : [];
    const spelled =
      cells[1] !== undefined && cells.length <= mostCells && spelledOut(header, cells);
    if (spelled) return spelled.map((text) => ({ ...row, text: `• ${text}` }));
    header = cells;
    return row;
  });
}
