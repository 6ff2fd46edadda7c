import { foreignFormat, notPlain } from '../decode.ts';
import { MOST_RECORD_TEXT, MOST_RULE_TEXT } from '../limits.ts';
import { problem, tooLarge, TOP, type Fault, type Place, type Problem } from '../problem.ts';
import { entryOf, statements, type Said } from './read.ts';
import { FORMAT, type Entry, type GameRecord, type LongRecord } from './record.ts';

/** The record is absent if there is any problem. */
interface Parsed<Record> {
  readonly record?: Record;
  readonly problems: Problem[];
}

type Head = Omit<GameRecord, 'entries'>;

const MOST_PROBLEMS = 100;

const refuse = (fault: Fault, place = TOP): Parsed<never> => ({
  problems: [problem(place, fault)],
});

/** Checks the whole text, hands each entry to `keep`, and returns the rest of the record. */
function scan(text: string, keep: (entry: Entry) => unknown): Parsed<Head> {
  const foreign = foreignFormat(text);
  if (foreign) return refuse(notPlain(foreign));

  const problems: Problem[] = [];
  const head: Partial<Head> = {};
  const ruleLines: string[] = [];
  const large = text.length > MOST_RECORD_TEXT;
  let ruleLength = 0;
  let begun = false;

  function take(said: Said, place: Place): Fault | undefined {
    const { move, rule, players, totals } = said;
    const entry = entryOf(said, place);
    if (move && head.totals) return ['misplaced', 'Moves belong before “totals:”.'];
    begun ||= !!move;
    if (entry) keep(entry);
    else if (rule !== undefined) ruleLines.push(rule);
    else if (Object.keys(said)[0]! in head)
      return ['duplicate', 'A record has only one such line.'];
    else if (totals) Object.assign(head, said, { totalsLine: place.line });
    else if (begun) return ['misplaced', 'This line belongs before the first move.'];
    else Object.assign(head, said, players && { playersLine: place.line });
    return undefined;
  }

  for (const [said, place] of statements(text)) {
    // Whatever else is odd about a later format may be right by its own lights.
    if (said.format! > FORMAT) {
      const message = `This game was saved in format ${said.format}, by a later release of House Dice. This one reads format ${FORMAT}.`;
      return refuse(['later-format', message], place);
    }
    if (large) break;
    if (said.rule !== undefined && (ruleLength += said.rule.length + 1) > MOST_RULE_TEXT + 1)
      return refuse(tooLarge('A record’s rules', MOST_RULE_TEXT, 'characters (100 kB)'), place);
    const fault = said.fault ?? take(said, place);
    if (fault && problems.push(problem(place, fault)) === MOST_PROBLEMS) break;
  }
  if (large) return refuse(tooLarge('A record', MOST_RECORD_TEXT, 'characters (10 MB)'));
  if (problems.length) return { problems };
  if (!head.players)
    return refuse(['no-players', 'Start by naming the players, as in “players: Ann, Bob”.']);
  return { record: { ...(head as Head), ...(ruleLines.length && { ruleLines }) }, problems };
}

/** Reads a game record. It never throws. */
export function parseRecord(text: string): Parsed<GameRecord> {
  const entries: Entry[] = [];
  const { record, problems } = scan(text, (entry) => entries.push(entry));
  return record ? { record: { ...record, entries }, problems } : { problems };
}

/** As `parseRecord`, but the entries are read again when they are wanted, and so take no memory. */
export function parseLongRecord(text: string): Parsed<LongRecord> {
  let moves = 0;
  const { record, problems } = scan(text, (entry) => 'move' in entry && moves++);
  const entries = {
    *[Symbol.iterator](): Generator<Entry> {
      for (const statement of statements(text)) {
        const entry = entryOf(...statement);
        if (entry) yield entry;
      }
    },
  };
  return record ? { record: { ...record, entries, moves }, problems } : { problems };
}
