// What is shown of a game, where that takes a look at all its statements.
import type { Counter } from '../../engine/index.ts';
import { allOf, mentions, partsOf, type Meaning } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';
import { deedOf } from '../rules/terms.ts';
import { counterKey } from './terms.ts';

/** What makes a total, or a round's score, more than a way to rank one hand against another. */
const USES_OF_POINTS = [
  ...['gain', 'lose', 'lose all', 'land', 'go again'],
  ...['new total', 'round score', 'leader', 'lowest player'],
];

export function handsOnlyRank(statements: readonly Meaning[], settings: InForce): boolean {
  const { winner, tie, target, rounds } = settings;
  const any = (...kinds: string[]): boolean => statements.some((each) => mentions(each, ...kinds));
  const byTotal = winner === 'highest total' || winner === 'lowest total';
  return (
    'hand' in settings &&
    !!settings['round winner'] &&
    !(byTotal && (rounds ?? !any('go out safe'))) &&
    !target &&
    !tie.includes('highest total') &&
    !any(...USES_OF_POINTS) &&
    // A pattern, `total of 7`, is of that kind too.
    !statements.flatMap(partsOf).some((part) => part.kind === 'total' && !('total' in part))
  );
}

/** A counter that is only ever set by asking for the same words can be shown in them. */
export function withWords(counters: readonly Counter[], statements: readonly Meaning[]): Counter[] {
  const lists = new Map<string, readonly string[] | undefined>();
  for (const effect of allOf(statements, 'when').flatMap(({ value }) => value.map(deedOf))) {
    if (!('counter' in effect) || !effect.counter) continue;
    const [key, words] = [counterKey(effect.counter), 'words' in effect ? effect.words : undefined];
    lists.set(key, lists.has(key) && `${lists.get(key)}` !== `${words}` ? undefined : words);
  }
  return counters.map((counter) => {
    const words = lists.get(counter.name);
    return words ? { ...counter, words } : counter;
  });
}
