import { rollDice, seededDice, type Dice, type Rules } from '../../engine/index.ts';

const MOST_REMEMBERED = 5000;
const memos = new WeakMap<Rules, Map<string, unknown>>();

/** Works something out once for these rules. */
export function memo<T>(rules: Rules, key: string, find: () => T): T {
  let known = memos.get(rules);
  if (!known || known.size > MOST_REMEMBERED) memos.set(rules, (known = new Map()));
  if (!known.has(key)) known.set(key, find());
  return known.get(key) as T;
}

/** Rolls of all the dice to try ideas on. Always the same ones, so that options are compared fairly. */
export const trialRolls = (rules: Rules): Dice[] =>
  memo(rules, 'trials', () => {
    const random = seededDice('trials');
    return Array.from({ length: 600 }, () => rollDice(rules, rules.dice, random));
  });
