// How a round is going, where rounds are won and lost.
import { count, losingMatters, valueOf } from '../../engine/index.ts';
import type { Player, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';
import { lowScoresWinRounds } from '../traits.ts';
import { gauge } from './gauge.ts';

const fearsLosing = remembered(losingMatters);

/** Where losing a round costs something, how much more that matters than winning it. */
const FEAR = 0.8;

/**
 * One turn played with care is as good as the best of so many hasty ones: fewer than its rolls where a
 * hand is given up to roll again, and more where dice are held.
 */
function triesOf(state: State, seat: number): number {
  const { rolls = 3, keeping } = state.program;
  const most = valueOf(state, rolls, seat)!;
  return keeping === 'nothing' ? 1 : Math.max(1, most) ** (keeping === 'all or none' ? 0.7 : 1.6);
}

/** The chances of coming first and last, against the scores so far and those to be expected. */
function placing(state: State, seat: number, more?: number): [first: number, last: number] {
  const { program, players, events } = state;
  const player = players[seat]!;
  for (const event of more === undefined ? events : []) {
    if (event.type === 'round')
      return [+event.winners.includes(player.name), +!!event.losers?.includes(player.name)];
    if (event.type === 'play off' && event.players.includes(player.name)) return [0.5, 0.5];
  }
  const sign = lowScoresWinRounds(program) ? -1 : 1;
  const rank = ({ roundScore, inRound }: Player): number =>
    inRound.claimed ? 1e18 : roundScore === undefined ? -1e18 : sign * roundScore;
  const mine = more === undefined ? rank(player) : sign * ((player.roundScore ?? 0) + more);
  const { scores } = gauge(program, []);
  // Ties count half, and no score is taken to be unbeatable.
  const below = scores.filter((score) => sign * score < mine).length;
  const beats = (below + (count(scores, sign * mine) + 1) / 2) / (scores.length + 1);
  let [first, last] = [1, 1];
  players.forEach((rival, at) => {
    if (rival.out || at === seat) return;
    const ahead = rival.played
      ? (Math.sign(mine - rank(rival)) + 1) / 2
      : beats ** triesOf(state, at);
    first *= ahead;
    last *= 1 - ahead;
  });
  return [first, last];
}

/** How well the round is going for a player, from 0 to 1; or would be, with `more` points. */
export function roundOutlook(state: State, seat: number, more?: number): number {
  const [first, last] = placing(state, seat, more);
  return fearsLosing(state.program) ? (1 - FEAR) * first + FEAR * (1 - last) : first;
}
