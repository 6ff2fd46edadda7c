// Conditions in a family's own words.
import type { Context } from './context.ts';
import { counterCalled } from './declared.ts';
import { numberWords } from './numbers.ts';

/** Matches all of a text, in any case. */
export const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'i');

/** A small number, in digits or in words. */
export const COUNT = `(?:\\d+|an?|${numberWords.join('|')})`;

export const countOf = (typed: string): number =>
  /^an?$/i.test(typed) ? 1 : Number(typed) || Math.max(0, numberWords.indexOf(typed.toLowerCase()));

/** The start of a test of a counter: "lives are". */
export const being = (name: string): string => `${name} ${/s$/i.test(name) ? 'are' : 'is'}`;

const signs: Readonly<Record<string, string>> = {
  '>=': 'at least ',
  '≥': 'at least ',
  '<=': 'at most ',
  '≤': 'at most ',
  '!=': 'not ',
  '>': 'more than ',
  '<': 'less than ',
};

const having = new RegExp(
  `^you (?:still )?have (no|(?:at least |at most |more than |less than )?${COUNT}) (.+?)(?: left)?$`,
  'i',
);

function readTest(test: string, context: Context): string {
  const [, count, noun = ''] = having.exec(test) ?? [];
  const name = /^(?:token|chip)s?$/i.test(noun) ? 'tokens' : counterCalled(noun, context);
  // "If you have a star" holds for two as well.
  const number = count?.replace(/^no$/i, '0').replace(/^an?$/i, 'at least 1');
  return name ? `${being(name)} ${number}` : test;
}

/** The condition as the language says it, if its meaning is plain. */
export function readCondition(typed: string, context: Context): string | undefined {
  // "If you have 300" is about points, though the language would read it as a face.
  if (/\bhave [\d,]*\d0\b/i.test(typed)) return undefined;
  const reworded = typed
    .replace(
      /\s*(?:(?:is|are) )?([<>]=?|[≤≥]|!=|==?|\bequals\b)\s*/gi,
      (_, sign) => ` is ${signs[sign] ?? ''}`,
    )
    .replace(/\b(is|are)n't\b/gi, '$1 not')
    .replace(/(\d[\d,]*) or (?:more|higher|over)\b/gi, 'at least $1')
    .replace(/(\d[\d,]*) or (?:less|fewer|lower|under)\b/gi, 'at most $1')
    .replace(/\b(?:over|above|(?:greater|higher) than)(?= \d)/gi, 'more than')
    .replace(/\b(?:under|below|(?:fewer|lower) than)(?= \d)/gi, 'less than')
    .replace(/\bhave (?:doubles|a double)\b/gi, 'have pair')
    .split(/( and | or )/i)
    .map((test) => readTest(test, context))
    .join('');
  return [typed, reworded].find((text) => context.reads(`stop only if ${text}`));
}

const guard =
  /^(?:you )?(?:can |may )?(?:only (stop|bank|roll again|roll on|keep)|(stop|bank|roll|roll again|roll on|keep) only)(?: dice)? (?:if|when):? (.+)$/i;

/** "You may only roll again if …". */
export function readGuard(statement: string, context: Context): string | undefined {
  const [, before, verb = before, rest] = guard.exec(statement) ?? [];
  const condition = rest && readCondition(rest, context);
  return (
    condition &&
    `${verb!.toLowerCase().split(' ')[0]!.replace('bank', 'stop')} only if ${condition}`
  );
}
