// Whether a counter's name, or a word that `ask` offers, can be told from everything else.
import { fold } from '../../engine/index.ts';
import { MOST_COUNTERS } from '../limits.ts';
import { quote, tooLarge, type Fault } from '../problem.ts';
import { isNameWord } from './names.ts';
import { readStatement, type Vocabulary } from './read.ts';
import type { Rules } from './rules.ts';

const unfit = (name: string, why: string, other: string): Fault => [
  'unfit-name',
  `${quote(name)} ${why}. Give it another name, such as ${quote(other)}.`,
];

/** `others` are the names that it must not be the first words of. */
function whyUnfit(name: string, { sides }: Rules, others: readonly string[]): Fault | undefined {
  const words = name.split(' ');
  const plain: Vocabulary = {
    sides,
    words: sides.filter((face) => typeof face === 'string'),
    counters: [],
    answers: [],
    boxes: [],
  };
  const reads = (text: string, known = plain): unknown => readStatement(text, known);
  if (
    words.length > 3 ||
    !words.every(isNameWord) ||
    !reads(`winner: most ${name}`, { ...plain, counters: [name] })
  )
    return [
      'unfit-name',
      'A name is one to three words of letters, none of them a number or a word such as “and”, “to”, “if” or “half”.',
    ];
  if (sides.some((face) => fold(face) === fold(name)) || reads(`score: sum of ${name}`))
    return unfit(name, 'could be read as a face of the dice', `${name} taken`);
  if (readStatement(`score: (${name})`, plain))
    return unfit(name, 'already means something in an amount', `my ${name}`);
  const longer = others.find((other) => fold(other).startsWith(`${fold(name)} `));
  return longer
    ? unfit(name, `could be read as the start of ${quote(longer)}`, `my ${name}`)
    : undefined;
}

export function whyNotCounter(
  name: string,
  rules: Rules,
  names: readonly string[],
): Fault | undefined {
  if (names.indexOf(name) >= MOST_COUNTERS) return tooLarge('A game', MOST_COUNTERS, 'counters');
  if (/^(off|no|none)$/i.test(name)) return unfit(name, 'turns a line off', 'tally');
  return whyUnfit(name, rules, names);
}

export function whyNotAnswers(
  words: readonly string[],
  rules: Rules,
  names: readonly string[],
  places: ReadonlyMap<string, number>,
): Fault | undefined {
  for (const [at, word] of words.entries()) {
    if (places.get(fold(word)) !== at + 1)
      return ['conflict', `${quote(word)} must have the same place in every list that offers it.`];
    if (names.some((name) => fold(name) === fold(word)))
      return unfit(word, 'is the name of a counter', `${word}s`);
    const fault = whyUnfit(word, rules, names);
    if (fault) return fault;
  }
  return undefined;
}
