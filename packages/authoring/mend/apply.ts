import { lines } from '../../language/index.ts';
import { checkRules } from './check.ts';

/** One line that was mended. */
export interface Mend {
  /** From 1. */
  readonly line: number;
  readonly before: string;
  readonly after: string;
}

/** A mend can make the next one possible, and one pass reads only so many lines. */
const mostPasses = 10;

/** The text with every suggestion taken. Line ends, and all other lines, stay as they are. */
export function applyMends(original: string): { text: string; mends: Mend[] } {
  const rows = [...lines(original)].map(({ 0: whole, 1: before = '' }) => ({
    before,
    after: before,
    end: whole.slice(before.length),
  }));
  let text = original;
  for (let pass = 0; pass < mostPasses; pass++) {
    for (const { line, suggestion } of checkRules(text).problems) {
      if (suggestion !== undefined) rows[line - 1]!.after = suggestion;
    }
    const next = rows.map(({ after, end }) => after + end).join('');
    if (next === text) break;
    text = next;
  }
  const mends = rows.flatMap(({ before, after }, at) =>
    before === after ? [] : { line: at + 1, before, after },
  );
  return { text, mends };
}
