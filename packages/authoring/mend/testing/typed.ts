import { readFileSync } from 'node:fs';
import { checkRules } from '../check.ts';
import { parseLayers, printRules } from '../../../language/index.ts';

/** A line as it was typed on top of a built-in game. It `means` nothing if it has no one meaning. */
export interface Typed {
  readonly base: string;
  readonly line: string;
  readonly means?: string;
}

export function batch(name: string): Typed[] {
  let base = '';
  return readFileSync(new URL(`../fixtures/${name}.txt`, import.meta.url), 'utf8')
    .split('\n')
    .flatMap((row) => {
      base = /^\[(.+)\]$/.exec(row)?.[1] ?? base;
      const [line, means] = row.split(' ==> ');
      return means && row[0] !== '#' ? { base, line: line!, ...(means !== '?' && { means }) } : [];
    });
}

/** `missed` is a plain line left without a suggestion; `wrong` is any line given another meaning. */
export function judge({ base, line, means }: Typed): {
  verdict: 'right' | 'missed' | 'wrong';
  got: string;
} {
  const over = (text: string): string => `based on: ${base}\n${text}\n`;
  const printed = (text: string): string | undefined => {
    const { rules } = parseLayers([over(text)]);
    return rules && printRules(rules);
  };
  const { rules, problems } = checkRules(over(line));
  const error = problems.find(({ severity }) => severity === 'error');
  const read = rules ? line : error?.suggestion;
  if (read === undefined) return { verdict: means ? 'missed' : 'right', got: error!.message };
  const same = read === means || (means && printed(read) === (printed(means) ?? 'a valid label'));
  return { verdict: same ? 'right' : 'wrong', got: read };
}
