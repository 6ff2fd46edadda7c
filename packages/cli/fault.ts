import { lines } from '../language/index.ts';
import type { MendedProblem } from '../authoring/index.ts';
import type { ReplayProblem } from '../referee/index.ts';
import type { Code } from './codes.ts';

/** A problem, and the file that it is in. One of the whole file has no `line`. */
export interface Fault extends Omit<MendedProblem, 'code' | 'line' | 'column' | 'span'> {
  readonly file: string;
  readonly code: Code;
  readonly line?: number;
  readonly column?: number;
  /** The text of the line, and how much of it, from `column` on, is at fault. */
  readonly source?: { readonly text: string; readonly length: number };
}

/** The lines that pass the test, by number. A record may have millions, so the rest are not kept. */
export function linesWhere(
  text: string,
  test: (line: string, number: number) => boolean,
): Map<number, string> {
  const found = new Map<number, string>();
  let number = 0;
  for (const { 1: line = '' } of lines(text)) if (test(line, ++number)) found.set(number, line);
  return found;
}

export function faultsIn(
  file: string,
  text: string,
  problems: readonly (MendedProblem | ReplayProblem)[],
  wholeLines = false,
): Fault[] {
  const wanted = new Set(problems.map(({ line }) => line));
  const rows = linesWhere(wanted.size ? text : '', (_, number) => wanted.has(number));
  return problems.map(({ span, ...problem }) => {
    const row = rows.get(problem.line) ?? '';
    // A problem with no extent is of a whole line of a record, or else of the whole text.
    if (!span.end && !wholeLines) return { ...problem, file, line: undefined, column: undefined };
    return { ...problem, file, source: { text: row, length: span.end - span.start || row.length } };
  });
}

export const errorsAmong = (faults: readonly Fault[]): Fault[] =>
  faults.filter(({ severity }) => severity === 'error');

export const warningsAmong = (faults: readonly Fault[]): Fault[] =>
  faults.filter(({ severity }) => severity === 'warning');

/** The promised fields, and no others. */
export function faultJson(fault: Fault): object {
  const { file, line = 1, column = 1, code, message, suggestion, readings } = fault;
  return { file, line, column, code, message, suggestion, readings };
}
