// To quote a rule line takes nearly all the card's words, and many games have no line to quote.
import { linesOf, type Program } from '../engine/index.ts';
import { Extra } from '../extras/index.ts';
import lines from './card/line.extra.ts';
import type { Value } from './message.ts';

export const LINE_WORDS = /* @__PURE__ */ new Extra(lines);

/** A line that an event or a refusal names, as the card words it. */
export const quotedLine = (line: string, rules: Program): Value =>
  LINE_WORDS.module.lineWords(line, rules);

const namesALine = (part: unknown): boolean =>
  typeof part === 'object' &&
  Object.entries(part ?? {}).some(([key, inner]) => (key === 'line' ? inner : namesALine(inner)));

/** Whether a game by these rules may ever quote one. */
export const quotesLines = ({ scoring, rules, actions, ...rest }: Program): boolean =>
  namesALine([rules, actions, rest.bankGuards, rest.rollGuards, rest.keepGuards]) ||
  linesOf(scoring).some(({ pattern }) => pattern.some(({ usingKept }) => usingKept));
