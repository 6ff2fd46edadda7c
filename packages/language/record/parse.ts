import type { Move } from '../../engine/index.ts';
import { foreignFormat, notPlain } from '../decode.ts';
import { parse } from '../generated/record.ts';
import { LONGEST_STATEMENT, MOST_RECORD_TEXT, MOST_RULE_TEXT } from '../limits.ts';
import { problem, quote, tooLarge, TOP, type Fault, type Problem } from '../problem.ts';
import { lines, SMALL_NUMBERS } from '../text.ts';
import { FORMAT, type Entry, type GameRecord } from './record.ts';

/** What the grammar makes of one statement. */
interface Said {
  readonly move?: Move;
  readonly player?: string;
  readonly note?: string;
  readonly rule?: string;
  readonly format?: number;
  readonly players?: string[];
  readonly totals?: number[];
}

const MOST_PROBLEMS = 100;
/** Games say the same few things over and over, so each is read once and its move is shared. */
const MOST_REMEMBERED = 60_000;

/** A note or rule runs to the end of its line. Quotes that open a word shelter `;` and `#`. */
const STATEMENT =
  /#.*|(?:note|rule)\s*:.*|(?=[^\s;])(?:(?<![^\s:,;])(?:(?:"[^"]*")+|[“”„][^“”„″]*[“”″])|[^;#"“”„]+|[^;#]){1,999}/gi;

const read = (text: string): Said | undefined =>
  parse(text, { small: SMALL_NUMBERS }) as Said | undefined;

/** A list of names with commas between them, each perhaps in double quotes. */
export function parsePlayers(text: string): string[] {
  const names = text.match(/\s*(?:(?:"[^"]*")+|[“”„][^“”″]*[“”″])\s*(?![^,])|[^,]+/g) ?? [];
  return names.flatMap((name) => read(`players:${name.trim()}`)?.players ?? (name.trim() || []));
}

/** Reads a game record. It never throws, and gives no record if there is a problem. */
export function parseRecord(text: string): { record?: GameRecord; problems: Problem[] } {
  const foreign = foreignFormat(text);
  if (foreign) return { problems: [problem(TOP, notPlain(foreign))] };
  if (text.length > MOST_RECORD_TEXT)
    return {
      problems: [problem(TOP, tooLarge('A record', MOST_RECORD_TEXT, 'characters (10 MB)'))],
    };

  const problems: Problem[] = [];
  const entries: Entry[] = [];
  const record: { -readonly [Key in keyof GameRecord]?: GameRecord[Key] } = {};
  const ruleLines: string[] = [];
  const remembered = new Map<string, Said | undefined>();
  let line = 0;

  function take(said: Said): Fault | undefined {
    const { move, player, note, rule, format, players, totals } = said;
    const misplaced = (where: string): Fault => ['misplaced', `This line belongs ${where}.`];
    if (move) {
      if (record.totals) return misplaced('before “totals:”');
      entries.push(player === undefined ? { move, line } : { move, player, line });
    } else if (note !== undefined) entries.push({ note, line });
    else if (rule !== undefined) ruleLines.push(rule);
    else if (Object.keys(said)[0]! in record)
      return ['duplicate', 'A record has only one such line.'];
    else if (totals) Object.assign(record, said, { totalsLine: line });
    else if (entries.some((entry) => 'move' in entry)) return misplaced('before the first move');
    else if (format === 0) return ['not-understood', 'Formats start at 1.'];
    else Object.assign(record, said, players && { playersLine: line });
    return undefined;
  }

  for (const { 1: content = '', index } of lines(text)) {
    line++;
    for (const found of content.matchAll(STATEMENT)) {
      const written = found[0].trimEnd();
      if (written[0] === '#') continue;
      const most = /^(note|rule|players)\s*:/i.test(written)
        ? MOST_RULE_TEXT + 10
        : LONGEST_STATEMENT;
      let said = remembered.get(written);
      if (!said && written.length <= most) {
        said = read(written);
        if (remembered.size < MOST_REMEMBERED) remembered.set(written, said);
      }
      const later = /^format\s*:\s*(\d+)/i.exec(written)?.[1];
      let fault: Fault | undefined;
      if (+later! > FORMAT)
        fault = [
          'later-format',
          `This game was saved in format ${later!}, by a later release of House Dice. This one reads format ${FORMAT}.`,
        ];
      else if (said) fault = take(said);
      else if (written.length > most) fault = tooLarge('A line', most, 'characters');
      else
        fault = [
          'not-understood',
          `${quote(written)} is not understood. Moves read like “roll 1 5 2”, “keep 1 5”, “bank” or “write 350”.`,
        ];
      if (!fault) continue;
      const start = index + found.index;
      const span = { start, end: start + written.length };
      problems.push(problem({ line, column: found.index + 1, span }, fault));
      if (fault[0] === 'later-format') return { problems: problems.slice(-1) };
      if (problems.length === MOST_PROBLEMS) return { problems };
    }
  }
  const { players } = record;
  if (!players && !problems.length)
    problems.push(
      problem(TOP, ['no-players', 'Start by naming the players, as in “players: Ann, Bob”.']),
    );
  return problems.length
    ? { problems }
    : {
        record: { ...record, ...(ruleLines.length && { ruleLines }), players: players!, entries },
        problems,
      };
}
