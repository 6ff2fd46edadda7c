import { isKnown, phrasesAt, respell, unjoin } from './lexicon.ts';
import { joinDigits, joinSpelledNumbers, numberToken } from './numbers.ts';
import { articles } from './phrases.ts';
import type { Context } from './context.ts';

/** Takes off a bullet, a number in a list, and the marks of Markdown. */
export const bare = (statement: string): string =>
  statement
    .replace(/\*\*|__|`/g, '')
    .replace(/^\s*(?:[*•·▪◦‣>+]+\s+|[•·▪◦‣]|\p{Pd}+(?!\d))?\s*/u, '')
    .replace(
      /^(?:\(?(?:\d{1,2}|[a-h])[.)]\s+|(?:house )?rule (?:no\.? )?\d+\s*[-:.)]\s*)(?=\S)/i,
      '',
    )
    .replace(/^(?:scoring|set ?up|(?:special|optional|extra|other)(?: rules?)?) *: *(?=\S+ )/i, '')
    .replace(/^[|\s]+|[|\s]+$/g, '');

const pips = (die: string): number => die.charCodeAt(0) - 0x267f;

const signs: readonly [RegExp, string | ((found: string, ...parts: string[]) => string)][] = [
  [/\ufe0f/g, ''],
  // A pictured die is a face, and never a count or an amount.
  [/([⚀-⚅]) *[x×*] *(\d)\b/g, '$2 $1'],
  [
    /^([⚀-⚅])[ ,]*([⚀-⚅])(?![ ,-]*[⚀-⚅])/g,
    (_, a, b) => (a === b ? `2 ${a}` : `roll a ${pips(a)} and a ${pips(b)}`),
  ],
  [/[⚀-⚅](?:[ ,-]*[⚀-⚅])+/g, (dice) => dice.replace(/[⚀-⚅]/g, (die) => ` ${pips(die)} `)],
  [/[⚀-⚅]/g, (die) => ` ${pips(die)}s `],
  [/[❌🚫✗✘]/gu, ' no '],
  [/[✅✓✔]/gu, ' yes '],
  [/[🎲🏆🎉🙂😀😊\ufeff\u200b]|:-?\)/gu, ' '],
  [/[\p{Pd}−]/gu, '-'],
  [/[‘’´′]/g, "'"],
  [/\b(?:can'?t|cannot)\b/g, 'can not'],
  [/\bwon'?t\b/g, 'will not'],
  [/\b(do|does|did|is|are|has|have|must|should|need)n'?t\b/g, '$1 not'],
  [/\bdoes\b|\bdid\b/g, 'do'],
  [/(\d|\b(?:one|two|three|four|five))'s\b/g, '$1s'],
  [/\bsix'?s\b/g, 'sixes'],
  [/'re\b/g, ' are'],
  [/\bthere'?s\b/g, 'there is'],
  [/\bn\/a\b/g, 'off'],
  [/'(?:s|ll|ve|d)\b/g, ''],
  [/\b([ei])\.([ge])\.?/g, '$1$2 '],
  [/\bw\/o\b/g, ' without '],
  [/\bw\//g, ' with '],
  [/\b(min|max|pts?|no|num|sm|lg)\.(?= *\S)/g, '$1 '],
  [/\(s\)/g, 's'],
  [/>=|≥/g, ' at least '],
  [/<=|≤/g, ' at most '],
  [/[-=]+>|[→⇒➔➜]|\.{2,}|-{2,}|_{2,}|[=:|?\t]/g, ' = '],
  [/>/g, ' more than '],
  [/</g, ' less than '],
  [/&/g, ' and '],
  [/@/g, ' at '],
  [/#/g, ' number '],
  [/(\d)\+(?! *\d)(?= *$| *[=,)]| +(?:p|to|on|in|each|every|dice|times|farkle))/g, '$1 or more '],
  [/[×*✕]/g, ' x '],
  [/(?<=[a-z])[-_](?=[a-z])|(?<=\d)-(?=[a-z])/g, ' '],
  [/(?<=\d)-(?=\d)/g, ' ~ '],
  [/(?<=^|[\s=(])-(?=\d)/g, ' minus '],
  [/\b(\d*)d(\d+)\b/g, (_, dice, sides) => `${dice ? `${dice} dice with` : ''} ${sides} sided`],
  [/(?<=\d)(?!(?:s|st|nd|rd|th)\b)(?=[a-z])|(?<=[a-z])(?<!\bstr)(?=\d)/g, ' '],
  [/(?<!\d)\.|\.(?!\d)|!+(?! *=)/g, ' , '],
  [/["“”']/g, ' '],
  [/[-+/(),]/g, ' $& '],
];

const punctuation: Readonly<Record<string, string>> = {
  '=': 'SIGN',
  '-': 'DASH',
  '~': 'HYPHEN',
  '+': 'PLUS',
  '/': 'SLASH',
  ',': 'COMMA',
  '(': 'OPEN',
  ')': 'CLOSE',
};

/** More slips than this in a line, and it is not English that we know. */
const mostSlips = 2;

function knownWords(text: string, context: Context): string[] | undefined {
  const spaced = text.normalize('NFKC').replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, ' ');
  // In lower case, the face A could not be told from "a" and "as".
  const cased = context.faces.includes('A')
    ? spaced.replace(/\bA['’]?s\b/g, 'aces').replace(/(?<!^)\bA\b|^A(?= *[:=])/g, 'ace')
    : spaced;
  const digits = joinDigits(cased.toLowerCase());
  const signed = signs.reduce((now, [from, to]) => now.replace(from, to as string), digits);
  const known: string[] = [];
  let slips = 0;
  for (const word of signed.match(/\S+/g) ?? []) {
    const own = context.words.get(word);
    const plain = Object.hasOwn(punctuation, word) || isKnown(word);
    const read = own ?? (plain ? word : (unjoin(word) ?? (slips++ < mostSlips && respell(word))));
    if (!read) return undefined;
    if (!articles.has(read)) known.push(read);
  }
  return joinSpelledNumbers(known.join(' ')).split(' ');
}

/**
 * A statement as a string of meanings, such as `MUST 750 TO MELD`: words in capitals, and whatever
 * carries a value as `name:value`. Undefined if any word of it is not understood.
 */
export function tokenise(statement: string, context: Context): string | undefined {
  const words = knownWords(statement, context);
  if (!words) return undefined;
  // From the end back, so that a phrase is taken only if what follows it can be read too.
  const tails: (string | undefined)[] = [];
  tails[words.length] = '';
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at]!;
    const alone = word.includes(':')
      ? word
      : Object.hasOwn(punctuation, word)
        ? punctuation[word]
        : numberToken(word);
    const options = phrasesAt(words, at).filter(([, length]) => length > 1 || !alone);
    if (alone) options.push([alone, 1]);
    const [meaning, length = 0] =
      options.find(([, length]) => tails[at + length] !== undefined) ?? [];
    if (length && meaning !== 'UNREAD') tails[at] = `${meaning} ${tails[at + length]}`.trim();
  }
  return tails[0]
    ?.replace(/\bSIGN(?: SIGN| DASH)+/g, (signs) =>
      signs.endsWith('DASH') ? 'SIGN MINUS' : 'SIGN',
    )
    .replace(/^(?:(?:SIGN|COMMA) )+|(?: (?:SIGN|COMMA))+$/g, '');
}
