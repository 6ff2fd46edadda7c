import { rollDice, seededDice, type Dice, type Program } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';

export const MOST_REMEMBERED = 5000;

/** Works out what `find` gives once for each key under the same rules, and starts afresh when full. */
export function memo<Key, T>(
  find: (rules: Program, key: Key) => T,
): (rules: Program, key: Key) => T {
  const memos = new WeakMap<Program, Map<string, T>>();
  return (rules, key) => {
    let known = memos.get(rules);
    if (!known || known.size > MOST_REMEMBERED) memos.set(rules, (known = new Map()));
    const name = String(key);
    if (!known.has(name)) known.set(name, find(rules, key));
    return known.get(name)!;
  };
}

/** Rolls of all the dice to try ideas on. Always the same ones, so that options are compared fairly. */
export const trialRolls = remembered((rules: Program): Dice[] => {
  const random = seededDice('trials');
  return Array.from({ length: 600 }, () => rollDice(rules, rules.dice, random));
});
