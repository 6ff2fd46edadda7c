import type { Move } from '../../engine/index.ts';
import { parse } from '../generated/record.ts';
import { LONGEST_STATEMENT, MOST_RULE_TEXT } from '../limits.ts';
import { isInexact, quote, TOO_GREAT, tooLarge, type Fault, type Place } from '../problem.ts';
import { lines, SMALL_NUMBERS } from '../text.ts';
import type { Entry } from './record.ts';

/** What one statement says, or else what is wrong with it. */
export interface Said {
  readonly move?: Move;
  readonly player?: string;
  readonly note?: string;
  readonly rule?: string;
  readonly format?: number;
  readonly players?: string[];
  readonly totals?: number[];
  readonly fault?: Fault;
}

/** Games say the same few things over and over, so each is read once and its move is shared. */
const MOST_REMEMBERED = 60_000;

/** A note or rule runs to the end of its line. Quotes that open a word shelter `;` and `#`. */
const STATEMENT =
  /#.*|(?:note|rule)\s*:.*|(?=[^\s;])(?:(?<![^\s:,;])(?:(?:"[^"]*"){1,999}|[“”„][^“”„″]*[“”″])|[^;#"“”„]+|[^;#]){1,999}/gi;

const options = { small: SMALL_NUMBERS };

function read(text: string): Said {
  // A move may hold any name that `players:` can.
  if (text.length > MOST_RULE_TEXT)
    return { fault: tooLarge('A line', MOST_RULE_TEXT, 'characters') };
  const said = parse(text, options) as Said | undefined;
  if (!said && text.length > LONGEST_STATEMENT)
    return { fault: tooLarge('A move', LONGEST_STATEMENT, 'characters besides its names') };
  if (!said) {
    const hint = 'Moves read like “roll 1 5 2”, “keep 1 5”, “bank” or “write 350”.';
    return { fault: ['not-understood', `${quote(text)} is not understood. ${hint}`] };
  }
  const inexact =
    /\d{3}/.test(text) &&
    Object.values(said.move ?? said)
      .flat()
      .some(isInexact);
  return inexact ? { fault: TOO_GREAT } : said;
}

export function* statements(text: string): Generator<[Said, Place]> {
  const remembered = new Map<string, Said>();
  // One copy for the whole text: `matchAll` would make one for each line.
  const statement = new RegExp(STATEMENT);
  let line = 0;
  for (const { 1: content = '', index } of lines(text)) {
    line++;
    for (let found; (found = statement.exec(content));) {
      const written = found[0].trimEnd();
      if (written[0] === '#') continue;
      const said = remembered.get(written) ?? read(written);
      if (remembered.size < MOST_REMEMBERED && written.length < 100) remembered.set(written, said);
      const start = index + found.index;
      yield [said, { line, column: found.index + 1, span: { start, end: start + written.length } }];
    }
  }
}

export function entryOf({ move, player, note }: Said, { line }: Place): Entry | undefined {
  if (!move) return note === undefined ? note : { note, line };
  return player === undefined ? { move, line } : { move, player, line };
}
