import type { Piece, Problem } from '../../language/index.ts';
import type { Context } from './context.ts';
import { isUnread, type Answer } from './settle.ts';
import { nearKeywords } from './spelling.ts';
import { messages } from './wording.ts';

export interface MendedProblem extends Problem {
  /** Where a line has no one meaning: the whole line, written for each. */
  readonly readings?: readonly string[];
}

/** The place of one word of a statement. */
function spot({ written, place }: Piece, word: string): Pick<Problem, 'column' | 'span'> {
  const at = [...written.matchAll(/\p{L}+/gu)].find(([found]) => found === word)?.index;
  if (at === undefined) return { column: place.column, span: place.span };
  const start = place.span.start + at;
  return { column: place.column + at, span: { start, end: start + word.length } };
}

/** What can be said of a line that was not understood at all. */
function hinted(problem: Problem, piece: Piece, context: Context): Problem {
  if (problem.code !== 'not-understood' || piece.text.length > 240) return problem;
  const words = piece.written.match(/\p{L}+/gu) ?? [];
  if (words.length > 2 && !/[:=\d]/.test(piece.text)) {
    return { ...problem, message: `${problem.message} ${messages.remark}` };
  }
  for (const word of words.length < 12 ? words.slice(0, 6) : []) {
    const [near] = word.length > 4 ? nearKeywords(word, context) : [];
    if (!near) continue;
    return {
      ...problem,
      ...spot(piece, word),
      message: `${problem.message} ${messages.nearWord(word, near)}`,
    };
  }
  return problem;
}

/** The parser's problem, with what the mender made of its statement. The code stays the parser's. */
export function explained(
  problem: Problem,
  piece: Piece,
  answer: Answer | undefined,
  context: Context,
  wholeLine: (statement: string) => string,
): MendedProblem {
  if (!answer) return hinted(problem, piece, context);
  if (answer.kind === 'unfit') {
    const message = messages.wouldFail(answer.line, answer.error.message);
    return isUnread(problem) ? { ...problem, message } : problem;
  }
  if (answer.kind === 'doubt') {
    const { doubt, lines } = answer;
    const readings = lines.length ? { readings: lines.map(wholeLine) } : {};
    return { ...problem, message: messages.choose(doubt, lines), ...readings };
  }
  const { line, meaning } = answer;
  const mended = { ...problem, suggestion: wholeLine(line) };
  if (meaning.slips) {
    const place = meaning.slips.length === 1 && spot(piece, meaning.slips[0]![0]);
    return { ...mended, ...place, message: messages.misspelt(meaning.slips) };
  }
  if (!isUnread(problem))
    return { ...mended, message: `${problem.message} ${messages.perhaps(line)}` };
  return { ...mended, message: line.startsWith('#') ? messages.heading : messages.loose(line) };
}
