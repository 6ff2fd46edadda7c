import type { Score } from '../../engine/index.ts';
import { chain, list, saveWords as words, type Message, type Value } from '../../wording/index.ts';
import { amountOf, headlines, quantitiesOf } from '../pad/quantities.ts';
import type { Referee } from '../referee.ts';
import type { Reading } from './saved-text.ts';

/** "Ann 42 and Bob 7": by what decides the game or, if `inPoints` and it has any, by totals. */
export function scoresOf({ position: { view } }: Referee, inPoints = false): Value {
  const [first] =
    inPoints && view.shows.includes('total') ? quantitiesOf(view, true) : headlines(view);
  const score = (player: Score): Value =>
    first ? words.score({ name: player.name, count: amountOf(first, player) }) : player.name;
  return list(view.players.map(score));
}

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
