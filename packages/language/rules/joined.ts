// When a page loses its line ends, names, notes and comments swallow the statements after them.
import { quote, type Fault } from '../problem.ts';
import { withoutStop } from '../text.ts';
import { hasStrangeFace, readStatement, SIGN, whyUnsound, type Vocabulary } from './read.ts';

/** How far, in characters, a statement's sign and its end are looked for. */
const TO_SIGN = 60;
const TO_END = 160;

/** The statements that stand in a stretch of text. */
export function statementsIn(text: string, known: Vocabulary): string[] {
  const found: string[] = [];
  let done = 0;
  // "is" and "are" are everyday words, so they count only where the prose does not run on.
  let doubtful = '';
  for (const { index } of text.matchAll(/(?<![^ ;#])[^ ;#]/g)) {
    const ahead = text.slice(index, index + TO_END);
    const sign = index >= done && SIGN.exec(ahead.slice(0, TO_SIGN));
    if (!sign) continue;
    const stretch = withoutStop(ahead.split(/[;#]/, 1)[0]!);
    const [meaning, rest = ''] = readStatement(stretch, known, true) ?? [];
    if (!meaning) continue;
    const statement = stretch.slice(0, stretch.length - rest.length).trim();
    const worded = sign[1];
    const prose =
      /^\d+:\d/.test(statement) ||
      (worded && /^(game|note|call|based|joker box)/.test(meaning.kind)) ||
      whyUnsound(meaning, statement) ||
      hasStrangeFace(meaning, known);
    if (prose) continue;
    if (doubtful && /^[-*•. ]*$/.test(text.slice(done, index))) found.push(doubtful);
    doubtful = worded && rest ? statement : '';
    if (!doubtful) found.push(statement);
    done = index + statement.length;
  }
  return found;
}

export const joined = (statement: string, where: string): Fault => [
  'joined-lines',
  `${quote(statement)} is inside ${where}, where it does nothing. If it is a rule, start a new line for it; if not, reword it.`,
];

/** "# Note: …" is how comments start, so it does not count as a line. */
export function whyCommentJoined(comment: string, known: Vocabulary): Fault | undefined {
  for (const part of comment.split(';')) {
    const [, second] = statementsIn(part, known).filter((found) => !/^note/i.test(found));
    if (second) return joined(second, 'a comment with another rule');
  }
  return undefined;
}
