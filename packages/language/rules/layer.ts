import { foreignFormat, notPlain } from '../decode.ts';
import { MOST_RULE_TEXT, MOST_STATEMENTS } from '../limits.ts';
import { problem, tooLarge, TOP, type Fault, type Place, type Problem } from '../problem.ts';
import { pieces, type Piece } from '../text.ts';
import { joined, statementsIn, whyCommentJoined } from './joined.ts';
import { isGuard, type Kind, type Statement } from './meaning.ts';
import {
  notUnderstood,
  readLeft,
  readStatement,
  SIGN,
  whyTooLong,
  whyUnsound,
  type Vocabulary,
} from './read.ts';
import { whyUndeclared } from './undeclared.ts';

/** What has gone wrong so far. */
export interface Report {
  readonly problems: Problem[];
  /** The kinds of the lines that could not be read; undefined for one that might have been any. */
  readonly unread: Set<Kind | undefined>;
}

/** The pieces of a text, unless it is past a limit or not plain text. */
export function cut(source: string, report: Report, layer?: number): Piece[] {
  const refuse = (
    fault: Fault,
    place: Place = layer === undefined ? TOP : { ...TOP, layer },
  ): [] => {
    report.problems.push(problem(place, fault));
    return [];
  };
  if (source.length > MOST_RULE_TEXT)
    return refuse(tooLarge('Rules', MOST_RULE_TEXT, 'characters (100 kB)'));
  const format = foreignFormat(source);
  if (format) return refuse(notPlain(format));
  const all = [...pieces(source, layer)];
  const extra = all.filter(({ comment }) => !comment)[MOST_STATEMENTS];
  return extra ? refuse(tooLarge('Rules', MOST_STATEMENTS, 'statements'), extra.place) : all;
}

/** The place of what follows the sign, if anything does. */
function valuePlace({ written, place }: Piece): Place {
  const sign = SIGN.exec(written);
  const value = sign ? written.slice(sign.index + sign[0].length).trimStart() : '';
  const skip = value ? written.length - value.length : 0;
  const span = { start: place.span.start + skip, end: place.span.end };
  return { ...place, column: place.column + skip, span };
}

/** Good grammar, but "game is to 5000" is no name, and "4 or 5 of a kind" is not about 4s. */
const MISLEADING =
  /^[Gg]ame is (called |([a-z]+ )*\d)|^(\d|[Tt]hree|[Ff]our|[Ff]ive) or \w+.of.a.kind/;

/** The statements that are sound in themselves. */
export const readLayer = (
  layer: readonly Piece[],
  known: Vocabulary,
  report: Report,
): Statement<null>[] =>
  layer.flatMap((piece) => {
    const { text, place } = piece;
    const refuse = (fault: Fault, kind?: Kind, at = place): [] => {
      report.problems.push(problem(at, fault));
      report.unread.add(kind);
      return [];
    };
    if (piece.comment) {
      const fault = whyCommentJoined(text, known);
      return fault ? refuse(fault) : [];
    }
    const tooLong = whyTooLong(text);
    if (tooLong) return refuse(tooLong);
    const [meaning] = (!MISLEADING.test(text) && readStatement(text, known)) || [];
    if (!meaning) {
      const [, second] = statementsIn(text, known);
      if (second) return refuse(joined(second, 'another line'));
      const about = readLeft(text, known);
      if (!about && text.includes('=')) report.unread.add('line');
      const at = about && !isGuard(about) && !/\bif\b/i.test(text) ? valuePlace(piece) : place;
      return refuse(whyUndeclared(text, known) ?? notUnderstood(text, about), about?.kind, at);
    }
    const { kind, value } = meaning;
    const [swallowed] = typeof value === 'string' ? statementsIn(value, known) : [];
    if (swallowed) return refuse(joined(swallowed, kind === 'note' ? 'a note' : 'a name'));
    const fault = whyUnsound(meaning, text);
    return fault ? refuse(fault, kind) : { ...meaning, place };
  });
