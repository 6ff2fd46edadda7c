// Takes HTML and Markdown off a page, and leaves its lines.
import { lines } from '../../language/index.ts';
import { pipWords } from '../reader/numbers.ts';

/** A line of the page, or a part of one that a tag has broken off. */
export interface Row {
  /** From 1. */
  readonly line: number;
  readonly text: string;
  /** Whether it was marked as a heading. */
  readonly headed: boolean;
}

const entities: Readonly<Record<string, string>> = {
  ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', times: '×', bull: '•' },
  ...{ lsquo: "'", rsquo: "'", ldquo: '"', rdquo: '"', ndash: '-', mdash: '-', hellip: '…' },
};

function decoded(entity: string, name: string): string {
  if (name[0] !== '#') return Object.hasOwn(entities, name) ? entities[name]! : entity;
  const code = Number(name.slice(1).replace(/^x/i, '0x'));
  return code > 31 && code <= 0x10ffff ? String.fromCodePoint(code) : ' ';
}

/** A picture of a die is known by its name; any other is dropped. */
function pictured(name: string): string {
  const face = /(?<![a-z\d])([1-6]|one|two|three|four|five|six)(?![a-z\d])/i.exec(name)?.[1] ?? '';
  const at = pipWords.indexOf(face.toLowerCase()) + 1 || Number(face);
  return at && (name === face || /di[c]?e|d6/i.test(name)) ? String.fromCharCode(0x267f + at) : '';
}

/** Where a tag breaks a line of the page in two. */
const BREAK = '\r';

/** Each is bounded, so that no line takes longer than its length. */
const marks: readonly (readonly [RegExp, string | ((all: string, part: string) => string)])[] = [
  [/[\xad\u200b\u200e\u200f\u2060\ufeff]|\ufe0f/g, ''],
  [/(?<=\d)[\u2009\u202f](?=\d{3})/g, ','],
  [/[^\S\t\n]|(?![\t\n])\p{Cc}/gu, ' '],
  [/([ \t|.=_*-]{12})[ \t|.=_*-]+([ \t|.=_*-]{4})/g, '$1$2'],
  [
    /(?<=(?:\b(?:to|worth|pays?|scores?|earns?|than|reach|reaches|passes|is|are|for|of) |[|\t] ?)\d\d?) (?=\d00\b|\d50\b)/g,
    ',',
  ],
  [/<img\b[^<>\n]{0,200}?alt="([^"<>\n]{1,40})"[^<>\n]{0,200}>/gi, (_, name) => pictured(name)],
  [/<h[1-6]\b[^<>\n]{0,200}>/gi, `${BREAK}# `],
  [/<li\b[^<>\n]{0,200}>/gi, `${BREAK}• `],
  [/<\/?(?:br|p|div|tr|[uod]l|d[td]|table|h[1-6])\b[^<>\n]{0,200}>/gi, BREAK],
  [/<\/t[dh]>/gi, '\t'],
  [/<[/!]?[a-z-][^<>\n]{0,300}>/gi, ''],
  [/&(#?\w{1,8});/g, decoded],
  [/!\[([^[\]\n]{0,80})\]\([^()\n]{0,300}\)/g, (_, name) => pictured(name)],
  [/\[([^[\]\n]{0,200})\]\(\S{0,300}\)/g, '$1'],
  [/https?:\/\/\S{1,300}|\[(?:edit|[ x])\]|(?<=[.,])(?:\[\d\d?\]){1,9}/g, ''],
  [/\[([1-6])\]|([1-6])\u20e3/g, (all) => pictured(/\d/.exec(all)![0])],
  [/:(one|two|three|four|five|six):/g, (_, name) => pictured(name)],
  [/\*\*|__|`|\\(?=[*#_.-])/g, ''],
  [/(?<![\p{L}\d)])[*_]([\p{L}\d][^*_\n]{0,80})(?<! )[*_](?![\p{L}\d])/gu, '$1'],
  [/[‘-‛′´ʼ]/g, "'"],
  [/[“-‟″]/g, '"'],
];

/** What no reader of the page would see. Its line ends stay, so that lines keep their numbers. */
const unseen = /<(script|style|head)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/gi;

export function rowsOf(page: string): Row[] {
  const ended = Array.from(lines(page), ([, row]) => row).join('\n');
  const seen = ended.replace(unseen, (code) => code.replace(/[^\n]/g, ''));
  const plain = marks.reduce((now, [from, to]) => now.replace(from, to as string), seen);
  return plain.split('\n').flatMap((row, at) => {
    const parts = row.split(BREAK).map((part) => part.trim().replace(/^(?:> ?){1,9}/, ''));
    return (parts.some(Boolean) ? parts.filter(Boolean) : ['']).map((part) => {
      const headed = /^(?:#{1,6} ?|={1,6} )(?=[^#=\s])/.exec(part)?.[0];
      const text = headed ? part.slice(headed.length).replace(/ [#=]{1,6}$/, '') : part;
      return { line: at + 1, text, headed: !!headed };
    });
  });
}
