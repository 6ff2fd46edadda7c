// The names that a game's counters have, and the words that its `ask` effects offer.
import { fold } from '../../engine/index.ts';
import { quote, type Fault } from '../problem.ts';
import { allOf, partsOf, type Meaning } from './meaning.ts';

export const counterNames = (statements: readonly Meaning[]): string[] =>
  allOf(statements, 'counter').map(({ left }) => left);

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

export const noSuchCounter = (name: string, names: readonly string[]): Fault => [
  'no-such-counter',
  `There is no counter called ${quote(name)}. ` +
    (names[0] && names.length < 9 ? `The counters are ${names.map(quote).join(', ')}. ` : '') +
    `To make one, add a line such as ${quote(`counter ${name}: 0`)}.`,
];
