import { whyNotPlayers, type Rules } from '../../engine/index.ts';
import { parseRecord, parseRules, printRecord } from '../../language/index.ts';
import { Match } from '../match/match.ts';

/** What the text of a save, or of a `.game` file, turned out to hold. */
export interface Reading {
  readonly text: string;
  /** Absent if the text is `damaged` or of a `later` format. */
  readonly match?: Match;
  /** `differs`: the moves no longer add up to the `totals` that were saved. */
  readonly fault?: 'damaged' | 'later' | 'differs';
  readonly totals?: readonly number[];
  /** What is wrong with a damaged text, where the parser says. */
  readonly problem?: { readonly line: number; readonly message: string };
}

/** The format 1 record. Its date and its bots are comments, which any other reader passes over. */
export function writeSave(match: Match): string {
  const seats = match.bots.map((name) => match.players.indexOf(name) + 1).join(', ');
  const comments = `# began: ${new Date(match.began).toJSON()}\n${seats && `# bots: ${seats}\n`}`;
  return printRecord(match.record()).replace(/^players:.*\n/m, (line) => line + comments);
}

/** `ours` are the element's rules. Only a `file` may leave out its own rules and its totals. */
export function readSave(text: string, ours: Rules, file = false): Reading {
  if (Number(/^\s*format\s*:\s*(\d+)/i.exec(text)?.[1]) > 1) return { text, fault: 'later' };
  const { record, problems } = parseRecord(text);
  const ruleText = record?.ruleLines?.join('\n');
  const rules = !ruleText || ruleText === ours.lines.join('\n') ? ours : parseRules(ruleText).rules;
  const whole = file || (ruleText && record?.totals);
  if (!record || !rules || !whole || whyNotPlayers(rules, record.players)) {
    return { text, fault: 'damaged', problem: problems[0] };
  }

  const { players, entries, totals } = record;
  const seats = /^# bots: (.*)/m.exec(text)?.[1]!.split(',').map(Number);
  const bots = players.filter((_, seat) => seats?.includes(seat + 1));
  const match = new Match(rules, players, entries, bots);
  match.began = Date.parse(/^# began: (.*)/m.exec(text)?.[1] ?? '') || match.began;
  const differs = totals && String(totals) !== String(match.record().totals);
  return { text, match, totals, fault: differs ? 'differs' : undefined };
}
