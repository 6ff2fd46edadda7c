import type { State } from '../engine/index.ts';
import { builtIn } from '../games/index.ts';
import { MOST_RECORD_TEXT, MOST_RULE_TEXT, parseLongRecord } from '../language/index.ts';
import type { Rules, Toggle } from '../language/index.ts';
import { replay } from '../referee/index.ts';
import { checkRules, nearest } from '../authoring/index.ts';
import { InputError, refusal, UsageError } from './command.ts';
import { errorsAmong, faultsIn, linesWhere, type Fault } from './fault.ts';
import { readText } from './files.ts';
import { list, perhaps } from './format.ts';

export const NO_RULES = 'Name the rules: a file, or a built-in game such as farkle.';
const NOT_CARRIED =
  'This record does not carry its rules, so name them first: housedice replay RULES FILE.game';

export const isPath = (name: string): boolean => /[./\\]/.test(name);

/** The text that a RULES argument names. */
export function ruleSource(name: string): string {
  if (isPath(name)) return readText(name, 'rules', MOST_RULE_TEXT);
  const text = builtIn[name.toLowerCase()];
  if (text) return text;
  const games = Object.keys(builtIn);
  const message =
    `There is no built-in game called "${name}".${perhaps(nearest(name, games))} ` +
    `The games are ${list(games)}. For a file of that name, write ./${name}`;
  throw refusal(name, 'no-such-game', message);
}

/** The rules that a RULES argument names. Warnings are left to `check`. */
export function loadChecked(name: string | undefined): { rules: Rules; toggles: Toggle[] } {
  if (name === undefined) throw new UsageError(NO_RULES);
  const text = ruleSource(name);
  const { rules, toggles, problems } = checkRules(text);
  if (!rules) throw new InputError(errorsAmong(faultsIn(name, text, problems)));
  return { rules, toggles };
}

export const loadRules = (name: string | undefined): Rules => loadChecked(name).rules;

/** The rules inside a saved record. Their faults are put at the record's own `rule:` lines. */
function carriedRules(path: string, text: string, ruleLines?: readonly string[]): Rules {
  if (!ruleLines?.length) throw refusal(path, 'no-rules', NOT_CARRIED);
  const ruleText = ruleLines.join('\n');
  const { rules, problems } = checkRules(ruleText);
  if (rules) return rules;
  const start = /^\s*rule\s*:\s*/i;
  const places = [...linesWhere(text, (line) => start.test(line))];
  throw new InputError(
    errorsAmong(faultsIn(path, ruleText, problems)).map((fault): Fault => {
      const [line, row] = places[fault.line! - 1] ?? [];
      if (!row) return { ...fault, line: undefined, column: undefined, source: undefined };
      const lead = start.exec(row)![0];
      return {
        ...fault,
        line,
        column: fault.column! + lead.length,
        source: { text: row, length: fault.source!.length },
        suggestion: fault.suggestion && lead + fault.suggestion,
        readings: fault.readings?.map((reading) => lead + reading),
      };
    }),
  );
}

/** Plays a `.game` file through, under the given rules or else under those that it carries. */
export function loadGame(
  path: string,
  given?: Rules,
): { rules: Rules; state: State; moves: number } {
  const text = readText(path, 'a game record', MOST_RECORD_TEXT);
  const { record, problems } = parseLongRecord(text);
  if (!record) throw new InputError(errorsAmong(faultsIn(path, text, problems)));
  const rules = given ?? carriedRules(path, text, record.ruleLines);
  const { state, problem } = replay(rules, record);
  if (problem) throw new InputError(faultsIn(path, text, [problem], true));
  return { rules, state: state!, moves: record.moves };
}
