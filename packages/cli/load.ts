import type { State } from '../engine/index.ts';
import { builtIn } from '../games/index.ts';
import {
  decodeText,
  MOST_RECORD_TEXT,
  MOST_RULE_TEXT,
  parseLongRecord,
  type LongRecord,
  type Rules,
  type Toggle,
} from '../language/index.ts';
import { replay } from '../referee/index.ts';
import { checkRules, nearest } from '../authoring/index.ts';
import { InputError, refusal, UsageError } from './command.ts';
import { errorsAmong, faultsIn, linesWhere, type Fault } from './fault.ts';
import { readBytes, type Limit } from './files.ts';
import { files, usage } from './wording.ts';

const rulesLimit = { what: files.rules, size: MOST_RULE_TEXT };
const recordLimit = { what: files.record, size: MOST_RECORD_TEXT };

function readSource(path: string, limit: Limit): string {
  const decoded = decodeText(readBytes(path, limit));
  if ('problem' in decoded) throw refusal(path, decoded.problem.code, decoded.problem.message);
  return decoded.text;
}

export const isPath = (name: string): boolean => /[./\\]/.test(name);

/** The text that a RULES argument names. */
export function ruleSource(name: string): string {
  if (isPath(name)) return readSource(name, rulesLimit);
  const games = Object.keys(builtIn);
  const game = games.find((game) => game === name.toLowerCase());
  if (game) return builtIn[game]!;
  throw refusal(name, 'no-such-game', files.noSuchGame(name, games, nearest(name, games)));
}

/** The rules that a RULES argument names. Warnings are left to `check`. */
export function loadChecked(name: string | undefined): { rules: Rules; toggles: Toggle[] } {
  if (name === undefined) throw new UsageError(usage.noRules);
  const text = ruleSource(name);
  const { rules, toggles, problems } = checkRules(text);
  if (!rules) throw new InputError(errorsAmong(faultsIn(name, text, problems)));
  return { rules, toggles };
}

export const loadRules = (name: string | undefined): Rules => loadChecked(name).rules;

/** The rules inside a saved record. Their faults are put at the record's own `rule:` lines. */
function carriedRules(path: string, text: string, ruleLines?: readonly string[]): Rules {
  if (!ruleLines?.length) throw refusal(path, 'no-rules', files.noRulesInRecord);
  const ruleText = ruleLines.join('\n');
  const { rules, problems } = checkRules(ruleText);
  if (rules) return rules;
  const start = /^\s*rule\s*:\s*/i;
  const places = [...linesWhere(text, (line) => start.test(line))].map(([line, text]) => ({
    line,
    text,
    lead: start.exec(text)![0],
  }));
  throw new InputError(
    errorsAmong(faultsIn(path, ruleText, problems)).map((fault): Fault => {
      const place = places[fault.line! - 1];
      if (!place) return { ...fault, line: undefined, column: undefined, source: undefined };
      return {
        ...fault,
        line: place.line,
        column: fault.column! + place.lead.length,
        source: { text: place.text, length: fault.source!.length },
        suggestion: fault.suggestion && place.lead + fault.suggestion,
        readings: fault.readings?.map((reading) => place.lead + reading),
      };
    }),
  );
}

/** Plays a `.game` file through, under the given rules or else under those that it carries. */
export function loadGame(
  path: string,
  given?: Rules,
): { record: LongRecord; rules: Rules; state: State } {
  const text = readSource(path, recordLimit);
  const { record, problems } = parseLongRecord(text);
  if (!record) throw new InputError(errorsAmong(faultsIn(path, text, problems)));
  const rules = given ?? carriedRules(path, text, record.ruleLines);
  const { state, problem } = replay(rules, record);
  if (problem || !state) throw new InputError(faultsIn(path, text, problem ? [problem] : [], true));
  return { record, rules, state };
}

export function noMore(extra: readonly string[]): void {
  if (extra[0] !== undefined) throw new UsageError(usage.tooMany(extra[0]));
}
