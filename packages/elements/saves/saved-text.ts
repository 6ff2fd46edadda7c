import { whyNotPlayers, type Rules } from '../../engine/index.ts';
import { parseLayers, parseRecord, printRecord, type Entry } from '../../language/index.ts';
import { Match, type Step } from '../match/match.ts';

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

/** The moves of each game as they were last written, so that one more costs one line, not them all. */
const written = /* @__PURE__ */ new WeakMap<Match, { steps: number; last?: Step; text: string }>();

const linesOf = (entries: readonly Entry[]): string =>
  printRecord({ players: [], entries }).replace(/.*\n/, '');

function movesOf(match: Match): string {
  const { steps, entries } = match;
  const before = written.get(match);
  // A change to any entry makes every later step anew.
  const kept = before && steps[before.steps - 1] === before.last ? before : { steps: 0, text: '' };
  const text = kept.text + linesOf(entries.slice(kept.steps, steps.length));
  written.set(match, { steps: steps.length, last: steps.at(-1), text });
  return text + linesOf(entries.slice(steps.length));
}

/** The format 1 record. Its date and its bots are comments, which any other reader passes over. */
export function writeSave(match: Match): string {
  const seats = match.bots.map((name) => match.players.indexOf(name) + 1).join(', ');
  const comments = `# began: ${new Date(match.began).toJSON()}\n${seats && `# bots: ${seats}\n`}`;
  const frame = printRecord({ ...match.record(), entries: [] });
  const totals = frame.lastIndexOf('totals:');
  return frame.slice(0, totals) + comments + movesOf(match) + frame.slice(totals);
}

/** `ours` are the element's rules. Only a `file` may leave out its own rules and its totals. */
export function readSave(text: string, ours: Rules, file = false): Reading {
  const { record, problems } = parseRecord(text);
  if (problems[0]?.code === 'later-format') return { text, fault: 'later' };
  const ruleText = record?.ruleLines?.join('\n');
  const rules =
    !ruleText || ruleText === ours.lines.join('\n') ? ours : parseLayers([ruleText]).rules;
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
