import assert from 'node:assert/strict';
import { appraise, type Face } from '../../engine/index.ts';
import { allOf, type Kind } from '../rules/meaning.ts';
import type { Rules } from '../rules/rules.ts';
import { printRules } from '../index.ts';
import { parseRules } from '../../authoring/index.ts';

export function rulesOf(text: string): Rules {
  const { rules, problems } = parseRules(text);
  assert.ok(rules, `${text}\n${problems.map(({ message }) => message).join('\n')}`);
  return rules;
}

/** Each problem as "line code". */
export const problemsOf = (text: string) =>
  parseRules(text).problems.map(({ line, code }) => `${line} ${code}`);

export const messageOf = (text: string) => parseRules(text).problems[0]?.message ?? '';

/** Every spelling, put after `before`, makes the same game as the first. */
export function assertSame(before: string, first: string, ...others: string[]) {
  const wanted = rulesOf(`${before}\n${first}`);
  for (const other of others) {
    const rules = rulesOf(`${before}\n${other}`);
    assert.equal(printRules(rules), printRules(wanted), other);
    assert.deepEqual(rules, wanted, other);
  }
}

/** Each line, put after the one line `before`, is refused with this code and nothing else is. */
export function assertRefused(before: string, code: string, ...lines: string[]) {
  for (const line of lines) {
    const { rules, problems } = parseRules(`${before}\n${line}`);
    const errors = problems.filter(({ severity }) => severity === 'error');
    assert.equal(rules, undefined, line);
    assert.deepEqual(
      errors.map((error) => `${error.line} ${error.code}`),
      [`2 ${code}`],
      `${line}\n${errors.map(({ message }) => message).join('\n')}`,
    );
  }
}

export const dice = (text: string): Face[] =>
  text.split(' ').map((face) => (/\d/.test(face) ? Number(face) : face));

export const worthOf = (text: string, roll: string) => appraise(rulesOf(text), dice(roll)).best;

export const FARKLE = 'based on: farkle';
/** Six dice and a way to end, waiting for scoring lines. */
export const BARE = 'dice: 6; rounds: 10';

/** The values of the statements of one kind. */
export const said = (rules: Rules, kind: Kind) =>
  allOf(rules.statements, kind).map(({ value }) => value);
