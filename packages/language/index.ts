export { decodeText, foreignFormat } from './decode.ts';
export { MOST_RECORD_TEXT, MOST_RULE_TEXT } from './limits.ts';
export { playedLines, printRules } from './print/rules.ts';
export type { Problem } from './problem.ts';
export { parseLongRecord, parseRecord } from './record/parse.ts';
export { printMove, printRecord } from './record/print.ts';
export { parsePlayers } from './record/read.ts';
export type { Entry, GameRecord, LongRecord } from './record/record.ts';
export { replay, respelled, type Replayed } from './record/replay.ts';
export { explain } from './refusals.ts';
export { parseLayers, type Parsed } from './rules/parse.ts';
export type { Toggle } from './rules/settings.ts';
export { parseRules } from './rules/warnings.ts';
export { lines } from './text.ts';

// Not in the play script.
export { applyMends, type Mend } from './mend/apply.ts';
export { checkRules } from './mend/check.ts';
export type { MendedProblem } from './mend/explain.ts';
export { nearest } from './mend/nearest.ts';
export { isOurPage, pageHtml, type PageOptions } from './mend/page.ts';
