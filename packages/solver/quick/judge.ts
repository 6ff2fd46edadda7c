// What a position is worth, from how the rules rank players and put them out. Each player has a
// strength, the logarithm of their odds. The numbers here are estimates, tried against other bots.
import { fireOutside, sum, targetOf, type Program, type State } from '../../engine/index.ts';
import { inLastRound } from '../standing.ts';
import { playsForTotal, signOf, totalSign } from '../traits.ts';
import { endsOutright, gauge, measureOf, type Stock } from './gauge.ts';
import { progress } from './goals.ts';
import { roundOutlook } from './round.ts';

/** For the positions that may soon follow one, as its mover sees them. */
export interface Judge {
  /** From 0 to 1, and something like the chance of winning. */
  readonly worth: (state: State) => number;
  /** How much better it is than the first, in points. */
  readonly gain: (state: State) => number;
  /** The strength that the turns to come would bring to a player with these counters. */
  readonly income: (stock: Stock) => number;
  /** About how many turns the player has after this one. */
  readonly turnsLeft: number;
}

/** Where nothing tells how long a game will last. */
const USUAL_TURNS = 8;

/** The strength in a lead of one usual turn. The nearer the end, the safer it is. */
const turnStrength = (turnsLeft: number): number => 1.3 / Math.sqrt(turnsLeft + 0.6);

/** Points that rank nobody for the game still count for a little: least where they decide rounds. */
const POINTS_BESIDE_ROUNDS = 0.01;
const POINTS_BESIDE_COUNTERS = 0.3;

/** A turn yet to be played, and points yet to be banked, as shares of those in hand. */
const TURN_TO_COME = 0.8;
const AT_STAKE = 0.7;

/** Where rounds decide the game, the share of a position's worth that is the present round's. */
const THIS_ROUND = 0.4;

/** A game that looks won, or lost, is still played as if its odds were no longer than 20 to 1. */
const LONGEST_ODDS = 3;

/** Where the players are ranked by their totals, and by nothing before that. */
export const totalsRank = (rules: Program): boolean =>
  playsForTotal(rules) && !rules.board.ranksOnly;

function turnsLeftIn(state: State, usualTurn: number): number {
  if (inLastRound(state)) return 0;
  const toTarget = targetOf(state) - Math.max(...state.players.map(({ total }) => total));
  const rounds = (state.program.board.mostRounds ?? Infinity) - state.round;
  const soonest = Math.min(rounds, toTarget / usualTurn);
  return soonest < Infinity ? Math.max(0, soonest) : USUAL_TURNS;
}

/** Where rivals' scores are only `supposed`, a game that ends is judged by its scores, as it is for one player. */
export function judge(from: State, supposed = false): Judge {
  const { program, current: seat, players } = from;
  const { board, rounds, counters } = program;
  const usual = gauge(program, []);
  const turnsLeft = turnsLeftIn(from, usual.total.size);

  const perTurn = turnStrength(turnsLeft) * usual.ranked;
  const byTotal = totalsRank(program);
  const byRound = !byTotal && !!rounds.ranking;
  const sign = board.counter ? usual.sign : signOf(program);
  const pointsCount = byTotal ? 1 : byRound ? POINTS_BESIDE_ROUNDS : POINTS_BESIDE_COUNTERS;
  const perPoint = (sign * perTurn * pointsCount) / usual.total.size;
  const perMeasure = playsForTotal(program) ? 0 : perTurn / Math.max(1, usual.measure.size);
  const ranking = counters.find(({ ranks }) => ranks)?.name;
  // Where turns cost points, or strokes, one that is yet to come is no help.
  const turnWorth = byTotal ? sign : byRound ? 0 : board.lowestWins ? -1 : 1;

  /** What `when the game ends` would add, were that now. */
  const closing = (state: State, whose: number): number =>
    sum(
      fireOutside(state, 'game ends', [whose]).map(({ effect, amount = 0 }) => {
        if (effect.kind === 'add') return amount * perPoint;
        if (effect.kind === 'subtract') return -amount * perPoint;
        const ranks = effect.kind === 'add to' && effect.counter === ranking;
        return ranks ? amount * perMeasure * totalSign(program) : 0;
      }),
    );

  function strength(state: State, whose: number): number {
    const { total, misses, played } = state.players[whose]!;
    const toPlay = whose !== seat && state.round === from.round && !played;
    return (
      total * perPoint +
      (perMeasure && measureOf(state, whose) * perMeasure) +
      (+toPlay - misses) * perTurn * TURN_TO_COME * turnWorth +
      progress(state, whose) +
      (state.winners ? 0 : closing(state, whose))
    );
  }

  /** The player's strength, less that of all their rivals together. */
  function lead(state: State): number {
    const own = strength(state, seat);
    const rivals: number[] = [];
    state.players.forEach(
      ({ out }, at) => out ?? (at !== seat && rivals.push(strength(state, at))),
    );
    const top = Math.max(...rivals);
    return rivals.length ? own - top - Math.log(sum(rivals.map((z) => Math.exp(z - top)))) : own;
  }

  const before = lead(from);
  const odds = players[1] ? Math.max(-LONGEST_ODDS, Math.min(LONGEST_ODDS, before)) : 0;
  return {
    turnsLeft,
    gain: (state) => (lead(state) - before) / Math.abs(perPoint),
    income(stock) {
      const { total, measure } = gauge(program, stock);
      return turnsLeft * (total.mean * perPoint + measure.mean * perMeasure);
    },
    worth(state) {
      const { winners, turn, current } = state;
      const { name, out } = state.players[seat]!;
      if (out) return +(out === 'safe');
      if (winners && (endsOutright(state) || (players[1] && !supposed)))
        return +winners.includes(name) / winners.length;
      const atStake = current === seat ? turn.points * perPoint * AT_STAKE : 0;
      const chance = 1 / (1 + Math.exp(before - lead(state) - odds - atStake));
      return byRound ? chance + THIS_ROUND * (roundOutlook(state, seat) - chance) : chance;
    },
  };
}
