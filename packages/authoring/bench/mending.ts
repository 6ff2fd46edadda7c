// How the time to mend grows with a file: each kind at a tenth of the limit and at the limit.
import { MOST_RULE_TEXT } from '../../language/index.ts';
import { applyMends, checkRules, parseRules } from '../index.ts';

const letters = (seed: number): string =>
  ((seed * 2654435761) % 2 ** 32).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[+digit]!);

const kinds: Record<string, (row: number) => string> = {
  'random letters': (row) => [1, 2, 3, 4, 5, 6, 7].map((at) => letters(row * 7 + at)).join(' '),
  'known words': (row) => `three pairs, and ${row} dice, or a straight, and no meld, win ${row}`,
  'mendable lines': (row) =>
    `if you farkle ${(row % 18) + 2} times in a row then you lose ${row} points`,
  'long lines': (row) => `${'1 2, '.repeat(45)}${row}`,
  'one line': (row) => `play to ${row} and it takes 500 to get on the board in our house; `,
};

function fileOf(kind: string, size: number): string {
  let text = 'based on: farkle\n';
  for (let row = 1; text.length < size - 300; row++) {
    text += kinds[kind]!(row) + (kind === 'one line' ? '' : '\n');
  }
  return text;
}

function milliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

for (const kind in kinds) checkRules(fileOf(kind, 2000));
console.table(
  Object.keys(kinds).map((kind) => {
    const [small, large] = [fileOf(kind, MOST_RULE_TEXT / 10), fileOf(kind, MOST_RULE_TEXT)];
    const [tenth, whole] = [small, large].map((text) => milliseconds(() => checkRules(text)));
    return {
      kind,
      'parse 100 kB (ms)': milliseconds(() => parseRules(large)),
      'check 10 kB': tenth,
      'check 100 kB': whole,
      growth: +(whole! / tenth!).toFixed(1),
      'fix 100 kB': milliseconds(() => applyMends(large)),
    };
  }),
);
