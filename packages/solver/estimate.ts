import { seededDice, type Event, type State } from '../engine/index.ts';
import { fullAdviser } from './advice/adviser.ts';
import { moveWeight, playOn, sharesOf, type Playout } from './playout.ts';
import type { Goal, Obstacle, Refusal, Solution, TurnProfile } from './results.ts';
import { Tally } from './tally.ts';
import { during, type Work } from './work.ts';

/** Trials stop after this many moves, so an estimate takes about as long for any rules. */
const MOST_MOVES = 200_000;
/** They stop sooner once the margin is this small: of 1 for a chance, and else of the mean. */
const SHARP = 0.002;
const LEAST_TRIALS = 2000;
/** With room for fewer trials than this, a mean's margin would say nothing. */
const FEWEST_TRIALS = 30;

const UNITS = { turn: 'turn', game: 'total', win: 'win' } as const;

export interface Estimate extends Solution {
  /** For `turn`. */
  readonly spread: TurnProfile['spread'];
}

/**
 * Has the best bot play on from the position in every seat. Where it can be told, the luck of each roll is
 * taken off the result: it is 0 on average, and what is left varies far less.
 */
export function* estimate(
  from: State,
  goal: Goal,
  inTheWay: Obstacle,
  seed: number | string = 1,
  mostTrials = 40_000,
): Work<Estimate | Refusal> {
  const { rules, players, current } = from;
  const best = fullAdviser(rules, players.length);
  yield* during(0, 0.5, best.improve());

  const unit = UNITS[goal];
  const luck = players.map(() => 0);
  let points: number;
  const endsTurn = (event: Event): boolean => {
    if (event.type === 'turn end') points = event.points;
    return event.type === 'turn end';
  };
  const playout: Playout = {
    bots: players.map(() => best.move),
    random: seededDice(seed),
    mostMoves: MOST_MOVES / 4 / moveWeight(rules),
    until: goal === 'turn' ? endsTurn : undefined,
    onRoll(state, faces) {
      const gain = best.luck(state, faces, unit);
      luck.forEach(
        (_, seat) => (luck[seat]! += seat === state.current ? gain : gain / (1 - players.length)),
      );
    },
  };

  const tallies = players.map(() => new Tally());
  const results = new Map<number, number>();
  let [effort, trials] = [0, 0];
  const sharp = ({ count, mean, error }: Tally): boolean =>
    count >= LEAST_TRIALS && error <= SHARP * (goal === 'win' ? 1 : Math.abs(mean));
  while (
    trials < mostTrials &&
    effort < MOST_MOVES &&
    !(goal === 'win' ? tallies.every(sharp) : sharp(tallies[0]!))
  ) {
    const done = 0.5 + Math.max(trials++ / mostTrials, effort / MOST_MOVES) / 2;
    luck.fill(0);
    points = NaN;
    const { state, moves } = yield* during(done, done, playOn(from, playout));
    effort += moves * moveWeight(rules);
    // Leaving out the longest trials would skew the rest.
    if (moves >= playout.mostMoves!) return { ok: false, code: 'too-large' };
    yield done;
    if (goal === 'turn' ? Number.isNaN(points) : !state.winners) continue;
    if (goal === 'win')
      sharesOf(state).forEach((share, seat) => tallies[seat]!.add(share - luck[seat]!));
    else
      tallies[0]!.add((goal === 'turn' ? points : state.players[current]!.total) - luck[current]!);
    if (goal === 'turn') results.set(points, (results.get(points) ?? 0) + 1);
  }

  const { count, mean, error } = tallies[0]!;
  if (count < 2) return { ok: false, code: count || trials < 2 ? 'too-large' : 'never-ends' };
  if (goal !== 'win' && count < FEWEST_TRIALS) return { ok: false, code: 'too-large' };
  // However alike the trials were, something that none of them met may still happen this often.
  const unseen = Math.min(1, 3 / count);
  const seats = tallies.map((tally) => Math.min(1, Math.max(0, tally.mean)));

  const own = goal === 'win' ? seats[current]! : mean;
  const advice = best.advise(from) ?? { unit, moves: [{ move: best.move(from), value: own }] };
  return {
    ok: true,
    exact: false,
    inTheWay,
    trials: count,
    ...(goal === 'win'
      ? { value: seats[0]!, seats, error: Math.max(unseen, ...tallies.map((tally) => tally.error)) }
      : { value: mean, error: Math.max(error, unseen * Math.abs(mean)) }),
    moves: advice.moves,
    unit: advice.unit,
    spread: [...results]
      .map(([points, times]) => ({ points, chance: times / count }))
      .sort((a, b) => a.points - b.points),
  };
}
