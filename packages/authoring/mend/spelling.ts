import { TAKES } from '../../language/index.ts';
import type { Context } from './context.ts';
import type { Meaning } from './frame.ts';
import { isKnown } from './lexicon.ts';
import { nearestWords } from './nearest.ts';
import { numberWords } from './numbers.ts';
import { doubts } from './doubts.ts';

/** Statements that are the language's own, but for a slip of the fingers. */

/** What stands alone before a sign and a value of the language. "joker box" has to come before "joker". */
const settings = [...Object.keys(TAKES), 'chips', 'opening', 'get on the board']
  .filter(
    (kind) => !/^(game|note|call a farkle|line|box|section|bonus|stop only if|when)$/.test(kind),
  )
  .sort((a, b) => b.length - a.length);

const keywords = new Set([
  ...settings.flatMap((setting) => setting.split(' ')),
  ...numberWords,
  ...`game note call farkle zilch zonk bust token chip kitty center ones twos threes fours fives sixes
    each single pair pairs kind triple triples triplets full house with straight total first roll
    face value double twice half other times more scoring least most exactly nothing than optional
    forced stop only turn points kept left less multiple from once melded then section bonus when
    reaches free finish fail land rival gain lose they back their previous pass right take seat next
    player highest lowest holder until called automatic ahead none lead holds there shared nobody
    wins split ride worth`.split(/\s+/),
]);

/** The words of the language, and of this file, that a word which is in neither may be a slip for. */
export function nearKeywords(typed: string, context: Context): string[] {
  const word = typed.toLowerCase();
  if (word.length < 3 || word.length > 20 || keywords.has(word)) return [];
  if (isKnown(word) || context.words.has(word)) return [];
  const near = nearestWords(word, [...keywords, ...context.words.keys()], word.length > 6 ? 2 : 1);
  // One changed letter makes a short word another word, so only a dropped one is put back.
  return word.length > 3 ? near : near.filter((keyword) => keyword.length > 3);
}

/** After these, the words are the writer's own. */
const ownWords = /^(?:game|note|call a \w+|faces|based on)\s*[:=]|^(?:box|section|bonus) [^:=]*$/i;
const mostRespellings = 4;

/** The statement with each unknown word changed to a near one, in every way that there is. */
export function respellings(statement: string, context: Context): Meaning[] {
  let found: { line: string; slips: (readonly [string, string])[] }[] = [{ line: '', slips: [] }];
  for (const piece of statement.split(/(\p{L}+)/u)) {
    const near = /^\p{L}/u.test(piece) ? nearKeywords(piece, context) : [];
    found = found.flatMap(({ line, slips }) =>
      !near.length || ownWords.test(line)
        ? [{ line: line + piece, slips }]
        : near.map((word) => ({ line: line + word, slips: [...slips, [piece, word] as const] })),
    );
    if (found.length > mostRespellings || found[0]!.slips.length > 3) return [];
  }
  return found.flatMap(({ line, slips }) => (slips.length ? [{ lines: [line], slips }] : []));
}

const signless = new RegExp(
  `^(${settings.join('|')})(?:\\s*(?:[-–—,]\\s|[-=]+>|\\t)\\s*|\\s+)(?![:=])`,
  'i',
);
const stopOnlyIf =
  /^(?:you )?(?:can |may )?(?:only (?:stop|bank)|(?:stop|bank) only) (?:if|when):? /i;
const comparisons: Readonly<Record<string, string>> = {
  '>=': 'at least',
  '<=': 'at most',
  '!=': 'not',
  '>': 'more than',
  '<': 'less than',
};

/** The statement with its sign put in, or put right. */
export function repunctuations(statement: string): Meaning[] {
  const line = stopOnlyIf.test(statement)
    ? statement
        .replace(stopOnlyIf, 'stop only if ')
        .replace(/\s*(?:(?:is|are) )?([<>]=?|!=)\s*/g, (_, sign) => ` is ${comparisons[sign]} `)
        .replace(/(\d+) or more\b/g, 'at least $1')
        .replace(/\b(?:your|the) /gi, '')
    : statement.replace(signless, (_, setting) => `${setting.toLowerCase()}: `);
  return line === statement ? [] : [{ lines: [line] }];
}

/** "10,00" is 1,000 or 10,000: the statement with each. */
export function misgrouped(statement: string): { texts: string[]; doubt: string } | undefined {
  const [typed, head, tail] =
    /(?<![\d,.])([1-9]\d{0,2})[,.](0\d|\d0|\d{4})(?![\d,.]\d|\d)/.exec(statement) ?? [];
  if (!typed || (+head! < 7 && tail!.length === 2 && !/[:=] *\d+[,.]\d+\s*$/.test(statement)))
    return undefined;
  const numbers = [head! + tail!, head! + tail!.padEnd(3, '0').slice(0, 3)]
    .map(Number)
    .sort((a, b) => a - b);
  return {
    texts: numbers.map((number) => statement.replace(typed, number.toLocaleString('en-US'))),
    doubt: doubts.slip,
  };
}
