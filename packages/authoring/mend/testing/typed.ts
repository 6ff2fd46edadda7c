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

interface Judged {
  /** `missed` is a plain line left without a suggestion; `wrong` is any line given another meaning. */
  readonly verdict: 'right' | 'missed' | 'wrong';
  readonly got: string;
  readonly suggestion?: string;
}

/** Many lines have one meaning, and several tests ask about one line. */
function once<T>(work: (base: string, line: string) => T) {
  const known = new Map<string, T>();
  return (base: string, line: string): T => {
    const key = `${base}\n${line}`;
    if (!known.has(key)) known.set(key, work(base, line));
    return known.get(key)!;
  };
}

const checked = once((base, line) => {
  const { rules, problems } = checkRules(`based on: ${base}\n${line}\n`);
  return rules ? undefined : problems.find(({ severity }) => severity === 'error');
});

const printed = once((base, line) => {
  const { rules } = parseLayers([`based on: ${base}\n${line}\n`]);
  return rules && printRules(rules);
});

export function judge({ base, line, means }: Typed): Judged {
  const error = checked(base, line);
  const read = error ? error.suggestion : line;
  if (read === undefined) return { verdict: means ? 'missed' : 'right', got: error!.message };
  const same =
    read === means || (means && printed(base, read) === (printed(base, means) ?? 'a valid label'));
  return { verdict: same ? 'right' : 'wrong', got: read, suggestion: error?.suggestion };
}
