export { decodeText, foreignFormat } from './decode.ts';
export { MOST_RECORD_TEXT, MOST_RULE_TEXT } from './limits.ts';
export { playedLines, printRules } from './print/rules.ts';
export type { ProblemCode } from './codes.ts';
export type { Problem } from './problem.ts';
export { parseLongRecord, parseRecord } from './record/parse.ts';
export { printMove, printRecord } from './record/print.ts';
export { parsePlayers, printPlayers } from './record/names.ts';
export type { Entry, GameRecord, LongRecord } from './record/record.ts';
export { baseIdOf } from './rules/merge.ts';
export { parseLayers, type Parsed } from './rules/parse.ts';
export type { Rules } from './rules/rules.ts';
export { TAKES, TOGGLES, type Toggle } from './rules/settings.ts';
export { isNote, lines, nameKey, pieces, plain, withoutStop, type Piece } from './text.ts';

// For those who look further into a rule file.
export { isPlural, printAmount, printCondition } from './print/amount.ts';
export { isJustOver, printLeft, printStatement } from './print/statement.ts';
export { number, problem, quote, TOP, type Fault } from './problem.ts';
export { build } from './rules/build.ts';
export { LEFT, MELDED } from './compile/banking.ts';
export { counterKey } from './compile/terms.ts';
export { asWhen } from './compile/when.ts';
export { KNOCKS } from './compile/winning.ts';
export type { Checked } from './rules/check.ts';
export { effort, shapeCount } from './rules/examples.ts';
export * from './rules/meaning.ts';
export * from './rules/terms.ts';
export { outline, type Gist, type Outline } from './rules/outline.ts';
export { parse } from './rules/parse.ts';
export { facesOf, fillings, runs } from './rules/possible.ts';
export { readStatement, type Vocabulary } from './rules/read.ts';
export { vocabularyOf } from './rules/vocabulary.ts';

// For giving the extras outright.
export { default as effects } from './effects.extra.ts';
export { EFFECTS } from './effects.ts';
export { WHEN_CHECKS } from './rules/idle.ts';
export { default as whenChecks } from './rules/when-checks.extra.ts';
