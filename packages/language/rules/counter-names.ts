// Whether a counter's name, or a word that `ask` offers, can be told from everything else.
import { fold } from '../../engine/index.ts';
import { MOST_COUNTERS } from '../limits.ts';
import { quote, tooLarge, type Fault } from '../problem.ts';
import { allOf, partsOf, type Meaning } from './meaning.ts';
import { isNameWord } from './names.ts';
import { readStatement, readWithAnyNames, type Vocabulary } from './read.ts';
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

export const counterNames = (statements: readonly Meaning[]): string[] =>
  allOf(statements, 'counter').map(({ left }) => left);

export function whyNotCounter(
  name: string,
  rules: Rules,
  names: readonly string[],
): Fault | undefined {
  if (names.indexOf(name) >= MOST_COUNTERS) return tooLarge('A game', MOST_COUNTERS, 'counters');
  if (/^(off|no|none)$/i.test(name)) return unfit(name, 'turns a line off', 'tally');
  return whyUnfit(name, rules, names);
}

/** Each word that an `ask` offers, with its place in the first list that has it, from 1. */
export function answerPlaces(statements: readonly Meaning[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const { kind, words } of allOf(statements, 'when').flatMap(partsOf))
    if (kind === 'ask word')
      (words as string[]).forEach(
        (word, at) => places.has(fold(word)) || places.set(fold(word), at + 1),
      );
  return places;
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

export const noSuchCounter = (name: string, names: readonly string[]): Fault => [
  'no-such-counter',
  `There is no counter called ${quote(name)}. ` +
    (names[0] && names.length < 9 ? `The counters are ${names.map(quote).join(', ')}. ` : '') +
    `To make one, add a line such as ${quote(`counter ${name}: 0`)}.`,
];

/** For a line that is not understood: the name that is not declared, if that is plainly what is wrong. */
export function whyUndeclared(text: string, known: Vocabulary): Fault | undefined {
  const meaning = readWithAnyNames(text, known);
  const lacks = (name: unknown, names: readonly string[]): name is string =>
    typeof name === 'string' && !names.some((each) => fold(each) === fold(name));
  for (const { kind, counter, box } of meaning ? partsOf(meaning) : []) {
    if (kind === 'box' && lacks(box, known.boxes))
      return ['no-such-box', `There is no box called ${quote(box)}.`];
    // In a game with no counters, a strange word in a plain amount was most likely never meant as one.
    const meant =
      known.counters[0] ?? (kind === 'counter' ? / if /i.test(text) : meaning!.kind === 'when');
    if (meant && lacks(counter, known.counters)) return noSuchCounter(counter, known.counters);
  }
  return undefined;
}
