import { harmless, width } from './terminal.ts';

/** A line as it is shown, cut in three, so that the marks fall under `marked`. */
export interface Excerpt {
  readonly before: string;
  readonly marked: string;
  readonly after: string;
}

export const visible = (text: string): string => harmless(text).replaceAll('\t', '    ');

/** As much of the text's start, or of its end, as fits, with an ellipsis for the rest. */
function clip(text: string, room: number, keep: 'start' | 'end'): string {
  // Only this much can be shown, however long the line is.
  const near = visible(keep === 'start' ? text.slice(0, room * 8) : text.slice(-room * 8));
  if (text.length <= room * 8 && width(near) <= room) return near;
  const letters = Array.from(new Intl.Segmenter().segment(near), ({ segment }) => segment);
  const kept: string[] = [];
  let used = 1;
  for (const letter of keep === 'start' ? letters : letters.reverse()) {
    if ((used += width(letter)) > room) break;
    kept.push(letter);
  }
  return keep === 'start' ? `${kept.join('')}…` : `…${kept.reverse().join('')}`;
}

/** The part of a line around `start` to `end` that fits in so many columns. */
export function excerpt(line: string, start: number, end: number, columns: number): Excerpt {
  const rest = width(clip(line.slice(start), columns, 'start'));
  const before = clip(line.slice(0, start), Math.max(columns >> 2, columns - rest), 'end');
  const marked = clip(line.slice(start, end), columns - width(before) - 1, 'start');
  const room = columns - width(before) - width(marked);
  return { before, marked, after: clip(line.slice(end), room, 'start') };
}
