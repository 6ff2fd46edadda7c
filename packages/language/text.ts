import { fold } from '../engine/index.ts';
import type { Place } from './problem.ts';

/** A statement or a comment, as cut from a rule text. */
export interface Piece {
  /** In plain characters; without a bullet, and but for a note without a closing stop. */
  readonly text: string;
  /** As it stands at its place. */
  readonly written: string;
  readonly place: Place;
  readonly comment: boolean;
}

export const SMALL_NUMBERS =
  /* @__PURE__ */ 'zero one two three four five six seven eight nine ten'.split(' ');

/** What is in a line, and its end. */
export const lines = (text: string): IterableIterator<RegExpExecArray> =>
  text.matchAll(/([^\n\v\f\r\x85\u2028\u2029]*)(?:\r\r?\n|[^]|$)/g);

/** Undoes what editors and blog software do to characters. */
export const plain = (text: string): string =>
  text
    .replace(/[\xad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    // No script piles up more accents, and putting a long pile in order would take seconds.
    .replace(/(\p{M}{30})\p{M}+/gu, '$1')
    .normalize()
    .replace(/[‘-‛′´`ʼ]/g, "'")
    .replace(/[“-‟″]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const withoutStop = (text: string): string => text.replace(/(?<![. ])[. ]+$/, '');

/** How the names of boxes and sections are compared. */
export const nameKey = (name: string): string => fold(withoutStop(plain(name)));

const bare = (written: string): string => plain(written).replace(/^[-*•] ?/, '');

export const isNote = (text: string): boolean => /^note( ?[:=]| (is|are) )/i.test(text);

/** Cuts a rule text into statements and comments. */
export function* pieces(source: string, layer?: number): Generator<Piece> {
  let line = 0;
  for (const { 1: content = '', index } of lines(source)) {
    line++;
    for (const found of content.matchAll(/#.*|[^\s;#][^;#]*/g)) {
      const comment = found[0][0] === '#';
      const note = isNote(bare(found[0]));
      const written = (note ? content.slice(found.index) : found[0]).trimEnd();
      const text = note ? bare(written) : withoutStop(bare(written));
      const start = index + found.index;
      const place = {
        line,
        // A byte order mark takes no room.
        column: found.index + (content[0] === '\ufeff' ? 0 : 1),
        span: { start, end: start + written.length },
        ...(layer !== undefined && { layer }),
      };
      if (text) yield { text, written, place, comment };
      if (note) break;
    }
  }
}
