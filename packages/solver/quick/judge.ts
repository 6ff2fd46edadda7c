// What a position is worth, from how the rules rank players and put them out.
import { fireOutside, sum, targetOf, type State } from '../../engine/index.ts';
import { inLastRound } from '../standing.ts';
import { lowScoresWinRounds, totalSign } from '../traits.ts';
import { gauge, measureOf } from './gauge.ts';
import { progress } from './goals.ts';
import { roundOutlook } from './round.ts';

/** For the positions that may soon follow one, as its mover sees them. */
export interface Judge {
  /** From 0 to 1, and something like the chance of winning. */
  readonly worth: (state: State) => number;
  /** How much better it is than the first, in points. */
  readonly gain: (state: State) => number;
  /** About how many turns the player has after this one. */
  readonly turnsLeft: number;
}

/** Where nothing tells how long a game will last. */
const USUAL_TURNS = 8;

/** Where the players are ranked by their totals, and by nothing before that. */
export const totalsRank = ({ board }: State['program']): boolean =>
  board.measure === 'total' && !(board.counter || board.lastIn || board.ranksOnly);

/** With `unsure`, a game that ends is judged by its scores, since they are only supposed. */
export function judge(from: State, unsure = !from.players[1]): Judge {
  const { program, current: seat, players } = from;
  const { board, rounds, counters } = program;
  const usual = gauge(program);
  const toTarget = (targetOf(from) - Math.max(...players.map(({ total }) => total))) / usual.points;
  const soonest = Math.min((board.mostRounds ?? Infinity) - from.round, toTarget);
  const turnsLeft = inLastRound(from) ? 0 : soonest < Infinity ? Math.max(0, soonest) : USUAL_TURNS;

  // The nearer the end, the safer a lead is.
  const weight = 1.3 / Math.sqrt(turnsLeft + 0.6);
  const byTotal = totalsRank(program);
  const byRound = !byTotal && rounds.ranking;
  const sign = byTotal ? totalSign(program) : lowScoresWinRounds(program) ? -1 : 1;
  const perPoint = (sign * weight * (byTotal ? 1 : byRound ? 0.01 : 0.3)) / usual.points;
  const perMeasure = board.measure !== 'total' || board.counter ? weight / usual.measure : 0;
  const ranked = counters.find(({ ranks }) => ranks)?.name;

  /** The logarithm of a player's odds. */
  function strength(state: State, whose: number): number {
    const { total, misses } = state.players[whose]!;
    let all = total * perPoint + measureOf(state, whose) * perMeasure + progress(state, whose);
    const closing = state.winners ? [] : fireOutside(state, 'game ends', [whose]);
    for (const { effect, amount = 0 } of closing)
      if (effect.kind === 'add to') {
        if (effect.counter === ranked) all += amount * perMeasure * totalSign(program);
      } else if (effect.kind !== 'set') all += amount * perPoint * (effect.kind === 'add' ? 1 : -1);
    // A rival who has yet to play in this round is a turn better off than they look.
    const toPlay = whose !== seat && !players[whose]!.played;
    return all + (+toPlay - misses) * weight * 0.8 * (byTotal ? sign : +!byRound);
  }

  function lead(state: State): number {
    const own = strength(state, seat);
    const rivals = state.players.flatMap(({ out }, at) =>
      out || at === seat ? [] : strength(state, at),
    );
    const top = Math.max(...rivals);
    return rivals.length ? own - top - Math.log(sum(rivals.map((z) => Math.exp(z - top)))) : own;
  }

  const before = lead(from);
  // A game that looks won, or lost, is still played as if it were not quite.
  const odds = players[1] ? Math.max(-3, Math.min(3, before)) : 0;
  return {
    turnsLeft,
    gain: (state) => (lead(state) - before) / Math.abs(perPoint),
    worth(state) {
      const { winners, turn, current } = state;
      const { name, out } = state.players[seat]!;
      if (out) return +(out === 'safe');
      const outright = state.events.some((event) => event.type === 'over' && event.line);
      if (winners && (outright || !unsure)) return +winners.includes(name) / winners.length;
      const atStake = current === seat ? turn.points * perPoint * 0.7 : 0;
      const chance = 1 / (1 + Math.exp(before - lead(state) - odds - atStake));
      return byRound ? 0.6 * chance + 0.4 * roundOutlook(state, seat) : chance;
    },
  };
}
