import { distinct } from '../../engine/index.ts';
import { allOf, deedOf, type Meaning } from '../../language/index.ts';

/** What a game's own lines have given names to. */
export function namesIn(statements: readonly Meaning[]) {
  const counters = allOf(statements, 'counter');
  const deeds = allOf(statements, 'when').flatMap(({ value }) => value.map(deedOf));
  return {
    counters: counters.map(({ left }) => left),
    /** Those of which each player has one. */
    ownCounters: counters.flatMap(({ left, value }) => (value.shared ? [] : left)),
    dice: allOf(statements, 'die').map(({ left }) => left),
    boxes: allOf(statements, 'box').map(({ left }) => left),
    answers: distinct(deeds.flatMap((deed) => (deed.kind === 'ask word' ? deed.words : []))),
  };
}
