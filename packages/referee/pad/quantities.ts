// The numbers that a pad keeps for each player, and for the table.
import { fold, type Measure, type Move, type Score, type View } from '../../engine/index.ts';
import { named, padMeasuresWords, titled, type Value } from '../../wording/index.ts';

export interface Quantity {
  readonly label: Value;
  /** The measure's, or else a counter's. */
  readonly name: string;
  readonly measure?: Measure;
  readonly shared?: boolean;
  /** Whether players are ranked by it. In some games none is. */
  readonly decides: boolean;
  /** What is said for 1, 2 and so on. */
  readonly words?: readonly string[] | null;
}

export const amountOf = ({ name, measure }: Quantity, of: Partial<Score>): number =>
  (measure ? of[measure] : of.counters?.[name]) ?? 0;

/** A number, or the word that stands for it. */
export const inWords = ({ words }: Pick<Quantity, 'words'>, amount: number): Value =>
  words ? named(words[amount - 1] ?? '') : amount;

/** Those on show. A total that counts for nothing is among them only `withTotal`. */
export function quantitiesOf(view: View, withTotal = false): Quantity[] {
  const { shows, measure, measureCounter, lastInWins, target, shownCounters } = view;
  const counts = shows.includes('total') && (measure === 'total' || target || shownCounters[0]);
  // Where only the loser of a round matters, or its prize, nobody counts the rounds that they won.
  const wins = measure === 'roundsWon' || !(view.ranksOnly || lastInWins || measureCounter);
  const shown = {
    total: counts || withTotal,
    roundsWon: wins && shows.includes('roundsWon'),
    tokens: shows.includes('tokens'),
  };
  const measures = (['total', 'roundsWon', 'tokens'] as const)
    .filter((each) => shown[each])
    .map((each) => ({
      label: padMeasuresWords[each],
      name: each,
      measure: each,
      decides: each === measure && shows.includes(each) && !measureCounter && !lastInWins,
    }));
  const counters = shownCounters.map(({ name, shared, words }) => ({
    label: titled(name),
    name,
    shared,
    words,
    decides: fold(name) === fold(measureCounter ?? ''),
  }));
  return [...measures, ...counters];
}

/** The one that decides the game or, with none, each that tells how a player stands. */
export function headlines(view: View): Quantity[] {
  const own = quantitiesOf(view).filter(({ shared }) => !shared);
  const deciding = own.filter(({ decides }) => decides);
  return deciding[0] ? deciding : own.filter(({ measure }) => measure !== 'roundsWon');
}

/** What an `adjust` can change, the likeliest first. A player's name hides a shared counter's. */
export function adjustables(view: View): Quantity[] {
  const isName = (word: string): boolean =>
    view.players.some(({ name }) => fold(name) === fold(word));
  return quantitiesOf(view, !view.ranksOnly && !view.shownCounters[0])
    .filter(({ name, measure, shared }) => measure !== 'roundsWon' && !(shared && isName(name)))
    .sort((a, b) => +b.decides - +a.decides);
}

export function adjustment(
  { name, measure, shared }: Quantity,
  player: string,
  points: number,
): Move {
  if (shared) return { type: 'adjust', name, points };
  return { type: 'adjust', name: player, ...(measure !== 'total' && { counter: name }), points };
}

/** The winners or, before the end, those ahead in what decides the game. While all are level, nobody is. */
export function leadersOf(view: View): readonly string[] {
  const { over, winners, players, lowestWins } = view;
  const [what] = headlines(view);
  if (over || !what?.decides) return winners;
  const merit = (player: Score): number => amountOf(what, player) * (lowestWins ? -1 : 1);
  const stillIn = players.filter(({ out, safe }) => !out || safe);
  const best = Math.max(...stillIn.map(merit));
  const leaders = stillIn.filter((player) => merit(player) === best);
  return leaders.length < stillIn.length ? leaders.map(({ name }) => name) : [];
}
