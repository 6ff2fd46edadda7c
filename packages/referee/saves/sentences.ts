import type { Measure } from '../../engine/index.ts';
import { chain, list, saveWords as words, type Message, type Value } from '../../wording/index.ts';
import type { Referee } from '../referee.ts';
import type { Reading } from './saved-text.ts';

/** "Ann 42 and Bob 7". */
export const scoresOf = ({ position }: Referee, measure: Measure): Value =>
  list(position.view.players.map(({ name, [measure]: count }) => words.score({ name, count })));

/** What is wrong with a faulty save. */
export const faultOf = ({ fault, referee, totals }: Reading): Message[] => [
  fault === 'differs'
    ? words.differs({
        saved: chain(totals!, words.totals),
        found: chain(referee!.record().totals!, words.totals),
      })
    : words[fault!],
  words.kept,
];
