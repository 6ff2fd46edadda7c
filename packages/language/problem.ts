import type { ProblemCode } from './codes.ts';

/** Something wrong with a rule text or a record. Codes are stable; the wording of messages is not. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly code: ProblemCode;
  readonly message: string;
  /** From 1. */
  readonly line: number;
  /** From 1. */
  readonly column: number;
  /** Offsets in the text as given; `end` is just past the spot. */
  readonly span: { readonly start: number; readonly end: number };
  /** Which of several texts it is in, from 0. */
  readonly layer?: number;
  /** The whole mended line. */
  readonly suggestion?: string;
}

export type Place = Pick<Problem, 'line' | 'column' | 'span' | 'layer'>;

/** A problem that has no place yet. */
export type Fault = readonly [code: ProblemCode, message: string];

/** For what concerns a whole text. */
export const TOP: Place = { line: 1, column: 1, span: { start: 0, end: 0 } };

export const problem = (
  place: Place,
  [code, message]: Fault,
  severity: Problem['severity'] = 'error',
): Problem => ({ severity, code, message, ...place });

export const hasErrors = (problems: readonly Problem[]): boolean =>
  problems.some(({ severity }) => severity === 'error');

export const byPlace = (a: Place, b: Place): number =>
  (a.layer ?? 0) - (b.layer ?? 0) || a.span.start - b.span.start;

/** Some of the user's text, within a message. */
export const quote = (text: string | number): string =>
  `“${String(text).replace(/^([^]{70})[^]{2,}/u, '$1…')}”`;

/** Of whole numbers. The first use of `Intl` in a page would add half again to the time of reading rules. */
export const number = (value: number): string => `${value}`.replace(/\B(?=(\d{3})+$)/g, ',');

export const isInexact = (value: unknown): boolean =>
  typeof value === 'number' && !Number.isSafeInteger(value);

export const TOO_GREAT: Fault = ['too-large', 'Numbers must stay within 9,007,199,254,740,991.'];

export const tooLarge = (what: string, most: number, units: string): Fault => [
  'too-large',
  `${what} may have at most ${number(most)} ${units}.`,
];
