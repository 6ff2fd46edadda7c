/** Numbers as people write them, turned into plain digits. */

export const numberWords = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen ' +
  'sixteen seventeen eighteen nineteen twenty'
).split(' ');

/** The faces of a plain die. */
export const pipWords = numberWords.slice(1, 7);

const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ordinals = 'second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const pluralFaces = 'ones twos threes fours fives sixes sevens eights nines tens'.split(' ');

export const numberVocabulary = [
  ...numberWords,
  ...tens,
  ...ordinals,
  ...pluralFaces,
  'hundred',
  'thousand',
];

const digit = numberWords.slice(1, 10).join('|');
const small = `(?:(?:${tens.join('|')})(?: (?:${digit}))?|${numberWords.slice(1).join('|')})\\b`;
const hundreds = `(?:(?:${small}|a|\\d\\d?) )?hundred(?: (?:and )?${small}(?! (?:hundred|times|x)\\b))?`;
const thousands = `(?:(?:${small}|a|\\d+) )?(?:thousand|grand)(?: (?:and )?${hundreds})?`;
const spelledOut = new RegExp(
  `\\b(?:${thousands}|${hundreds}|(?:${tens.join('|')})(?: (?:${digit}))?)\\b`,
  'g',
);

function valueOf(words: string): number {
  let done = 0;
  let part = 0;
  for (const word of words.split(' ')) {
    if (word === 'hundred') part = (part || 1) * 100;
    else if (word === 'thousand' || word === 'grand') [done, part] = [(part || 1) * 1000, 0];
    else if (tens.includes(word)) part += 20 + 10 * tens.indexOf(word);
    else part += Number(word) || Math.max(0, numberWords.indexOf(word));
  }
  return done + part;
}

/** "two thousand five hundred" and "5 grand". Small words stay, since they may count dice. */
export const joinSpelledNumbers = (words: string): string =>
  words.replace(spelledOut, (found) => String(valueOf(found)));

/** "1,500", "10 000" and "2.5k". In "5 100" the 5 may be a die, so that is left in two. */
export const joinDigits = (text: string): string =>
  text
    .replace(/(?<!\d|\d[.,])\d{1,3}(?:[,.']\d{3})+(?!\d|[.,]\d)/g, (found) =>
      found.replace(/\D/g, ''),
    )
    .replace(/(?<![\d,.])(\d{1,3}),? (000)(?!\d)/g, '$1$2')
    .replace(/([=:] *\d{1,3}) (\d{3})(?!\d)/g, '$1$2')
    .replace(/(?<![\d,.])(\d+(?:\.\d{1,3})?) ?k\b/g, (_, digits) => `${Math.round(digits * 1000)}`);

/** `3` for digits, `#3` for "three", `face:3` for "3s" and "threes", `nth:3` for "third". */
export function numberToken(word: string): string | undefined {
  const [, digits, ending] = /^(0|[1-9]\d*)(s|nd|rd|th)?$/.exec(word) ?? [];
  if (digits) return `${!ending ? '' : ending === 's' ? 'face:' : 'nth:'}${digits}`;
  if (numberWords.includes(word)) return `#${numberWords.indexOf(word)}`;
  if (pluralFaces.includes(word)) return `face:${pluralFaces.indexOf(word) + 1}`;
  if (ordinals.includes(word)) return `nth:${ordinals.indexOf(word) + 2}`;
  return undefined;
}
