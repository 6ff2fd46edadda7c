import type { State } from '../engine/index.ts';
import { fullAdviser } from './advice/adviser.ts';
import { Tally, unseen } from './margin.ts';
import type { Model } from './model/index.ts';
import type { Goal, Obstacle, Refusal, Solution, TurnProfile } from './results.ts';
import { trial, UNITS } from './trial.ts';
import { during, type Work } from './work.ts';

/** Trials stop after this many moves, so an estimate takes about as long for any rules. */
const MOST_EFFORT = 200_000;
/** They stop sooner once the margin is this small: of 1 for a chance, and else of the mean. */
const SHARP = 0.002;
const LEAST_TRIALS = 2000;
/** After a quarter of the effort this margin will do, since halving it takes four times as long. */
const SHARP_ENOUGH = 0.005;
/** With room for fewer trials than this, a mean's margin would say nothing. */
const FEWEST_TRIALS = 30;
/** A larger table might not get through one set of games. */
const MOST_SEATS_IN_A_SET = 6;

export interface Estimate extends Solution {
  /** For `turn`. */
  readonly spread: TurnProfile['spread'];
}

/**
 * Has the best bot play on from the position in every seat. Games are played in sets, in which each
 * seat has every other's dice once, so that good and bad dice mostly cancel.
 */
export function* estimate(
  model: Model,
  from: State,
  goal: Goal,
  inTheWay: Obstacle,
  seed: number | string = 1,
  mostTrials = 40_000,
): Work<Estimate | Refusal> {
  const { players, current } = from;
  const best = fullAdviser(model, players.length);
  yield* during(0, 0.5, best.improve());

  const setup = { model, from, goal, best, mostEffort: MOST_EFFORT / 4 };
  const perSet = goal === 'win' && players.length <= MOST_SEATS_IN_A_SET ? players.length : 1;
  const tallies = (goal === 'win' ? players : [current]).map(() => new Tally());
  const spread = new Map<number, number>();
  let [effort, trials] = [0, 0];
  const scale = (mean: number): number => (goal === 'win' ? 1 : Math.abs(mean));
  // However alike the trials were, something that none of them met may still happen this often.
  const margin = ({ count, mean, error }: Tally): number =>
    Math.max(error, unseen(count * perSet) * scale(mean));
  const sharp = (tally: Tally): boolean =>
    effort < MOST_EFFORT / 4
      ? trials >= LEAST_TRIALS && margin(tally) <= SHARP * scale(tally.mean)
      : margin(tally) <= SHARP_ENOUGH * scale(tally.mean);
  for (let set = 0; trials < mostTrials && effort < MOST_EFFORT && !tallies.every(sharp); set++) {
    const done = 0.5 + Math.max(trials / mostTrials, effort / MOST_EFFORT) / 2;
    const ended: (readonly number[])[] = [];
    for (let shift = 0; shift < perSet; shift++, trials++) {
      const played = yield* during(done, done, trial(setup, `${seed} ${set}`, shift));
      // Leaving out the longest trials would skew the rest.
      if (played.tooLong) return { ok: false, code: 'too-large' };
      effort += played.effort;
      if (played.steadied) ended.push(played.steadied);
      if (goal === 'turn')
        played.results?.forEach((points) => spread.set(points, (spread.get(points) ?? 0) + 1));
      yield done;
    }
    if (ended.length < perSet) continue;
    tallies.forEach((tally, at) =>
      tally.add(ended.reduce((all, one) => all + one[at]!, 0) / perSet),
    );
  }

  const { mean } = tallies[0]!;
  const count = tallies[0]!.count * perSet;
  if (count < 2 * perSet)
    return { ok: false, code: count || trials < 2 ? 'too-large' : 'never-ends' };
  if (goal !== 'win' && count < FEWEST_TRIALS) return { ok: false, code: 'too-large' };
  const seats = tallies.map((tally) => Math.min(1, Math.max(0, tally.mean)));

  const own = goal === 'win' ? seats[current]! : mean;
  const advice = best.advise(from) ?? {
    unit: UNITS[goal],
    moves: [{ move: best.move(from), value: own }],
  };
  return {
    ok: true,
    exact: false,
    inTheWay,
    trials: count,
    ...(goal === 'win' ? { value: seats[0]!, seats } : { value: mean }),
    error: Math.max(...tallies.map(margin)),
    moves: advice.moves,
    unit: advice.unit,
    spread: [...spread]
      .map(([points, times]) => ({ points, chance: times / count }))
      .sort((a, b) => a.points - b.points),
  };
}
