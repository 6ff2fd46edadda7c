import type { Rules } from '../rules/rules.ts';

/** Settings that share a paragraph. Scoring lines, which match none, make one of their own. */
const PARAGRAPHS = [
  /^(game|note|call a farkle|players|dice|faces|rolls|tokens|dice to roll|keep):/,
  /^((qualify|score):|box )/,
  /^((section|bonus) .*|joker( box| bonus)?):/,
  /^((meld|minimum|hot dice|insurance|piggyback):|stop only if )/,
  /^(when you |for each |(greedy|buck up|negative totals):)/,
  /^(ante|round starter|round winner|tied round|winner|rounds|target|knock|last round|tie):/,
  /^example:/,
];

const paragraphOf = (line: string): number => PARAGRAPHS.findIndex((start) => start.test(line));

/** The canonical text, with `based on` worked out: the same for any spelling of the same rules. */
export const printRules = ({ lines }: Rules): string =>
  lines
    .map((line, at) => (at && paragraphOf(line) !== paragraphOf(lines[at - 1]!) ? '\n' : '') + line)
    .join('\n') + '\n';

/** Those of the canonical lines that make a difference to play. */
export const playedLines = (lines: readonly string[]): string[] =>
  lines.filter((line) => !/^(game|note|example):/.test(line));
