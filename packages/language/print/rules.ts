import type { Kind } from '../rules/meaning.ts';
import type { Rules } from '../rules/rules.ts';
import { PARAGRAPHS, TAKES } from '../rules/settings.ts';

function paragraphOf(kind: Kind): number {
  const kinds = Object.keys(TAKES);
  return PARAGRAPHS.findLastIndex((first) => kinds.indexOf(first) <= kinds.indexOf(kind));
}

/** The canonical text, with `based on` worked out: the same for any spelling of the same rules. */
export function printRules({ lines, statements }: Rules): string {
  const paragraphs = statements.map(({ kind }) => paragraphOf(kind));
  return lines
    .map((line, at) => `${at && paragraphs[at] !== paragraphs[at - 1] ? '\n' : ''}${line}\n`)
    .join('');
}

/** Those of the canonical lines that make a difference to play. */
export const playedLines = (lines: readonly string[]): string[] =>
  lines.filter((line) => !/^(game|note|example):/.test(line));
