import { readdirSync, readFileSync } from 'node:fs';
import { builtIn } from '../../../games/index.ts';
import { parseRules } from '../../../language/index.ts';

export function rulesOf(text: string) {
  const { rules, problems } = parseRules(builtIn[text] ?? text);
  if (!rules) throw new Error(problems.map(({ message }) => message).join('\n'));
  return rules;
}

/** Every built-in game and every house rule fixture, as [name, text]. */
export const ruleFiles = () => [
  ...Object.entries(builtIn),
  ...['house', 'real'].flatMap((kind) => {
    const folder = new URL(`../../../language/fixtures/${kind}/`, import.meta.url);
    return readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]);
  }),
];
