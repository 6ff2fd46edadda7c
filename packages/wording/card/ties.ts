// How a tie for the game is settled.
import { isPlural, type ByCounter, type Settings } from '../../language/index.ts';
import { cardEndingTieWords as words } from '../generated/en.ts';
import type { Message } from '../message.ts';
import { counterName } from './counter-name.ts';

export const byCounter = ({ most, counter }: ByCounter): Parameters<typeof words.counter>[0] => ({
  most,
  counter: counterName(counter),
  plural: isPlural({ kind: 'counter', counter }),
});

/** To whom a tie goes, by each tie-break in turn. */
export const tieBreaks = (tie: Settings['tie']): Message[] =>
  tie.flatMap((by) => {
    if (typeof by === 'object') return words.counter(byCounter(by));
    return by === 'shared' || by === 'the tied play on' ? [] : words[by];
  });
