import { fold } from '../../engine/index.ts';
import { quote, type Fault } from '../problem.ts';
import { noSuchCounter } from './counter-names.ts';
import { partsOf } from './meaning.ts';
import { readWithAnyNames, type Vocabulary } from './read.ts';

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
