import { seededDice, start, type Rules } from '../../engine/index.ts';
import type { Bot } from '../bots.ts';
import { playOn, sharesOf } from '../playout.ts';
import { Tally } from '../tally.ts';
import { finish } from '../work.ts';

const LEAST_PAIRS = 25;

/** By how many standard errors the first bot's share of the wins is over a half. */
export const leadOf = ({ mean, error }: Tally): number => (mean - 0.5) / (error / 1.96) || 0;

/**
 * Plays pairs of games from the same dice with the seats swapped, so that luck mostly cancels,
 * until one bot leads by three standard errors. Gives the first bot's share of each pair.
 */
export function contest(rules: Rules, one: Bot, other: Bot, mostPairs: number): Tally {
  const opening = start(rules, ['A', 'B']);
  const pairs = new Tally();
  const shareIn = (seat: number): number => {
    const bots = seat ? [other, one] : [one, other];
    const random = seededDice(pairs.count);
    return sharesOf(finish(playOn(opening, { bots, diceFor: () => random })).state)[seat]!;
  };
  // Looking ever more seldom keeps a lucky stretch from ending the contest.
  for (let look = LEAST_PAIRS; pairs.count < mostPairs; look = Math.ceil(look * 1.5)) {
    while (pairs.count < Math.min(look, mostPairs)) pairs.add((shareIn(0) + shareIn(1)) / 2);
    if (Math.abs(leadOf(pairs)) >= 3) break;
  }
  return pairs;
}
