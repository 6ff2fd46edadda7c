import { mover, play, prompt, type State } from '../../engine/index.ts';
import type { RankedMove, TurnProfile } from '../results.ts';
import { upTo } from '../rolls.ts';
import { betweenTurns, turnResult } from '../standing.ts';
import { during, type Work } from '../work.ts';
import { allWays, chanceOf, outcomesOf } from './ways.ts';

const MOST_ROLLS = 20_000;

/** A roll, with the turn's mean points as its value. */
export type WholeTurn = RankedMove & Pick<TurnProfile, 'spread'>;

function* spreadOf(state: State, dice: number): Work<TurnProfile['spread'] | undefined> {
  const outcomes = yield* outcomesOf(state.program, dice, MOST_ROLLS);
  if (!outcomes) return undefined;
  const found = new Map<number, bigint>();
  for (const [at, { faces, kinds, ways }] of outcomes.entries()) {
    const result = play(state, { type: 'roll', faces, ...(state.program.kinds && { kinds }) });
    const points = result.ok ? turnResult(result, mover(state).name) : undefined;
    if (points === undefined) return undefined;
    found.set(points, (found.get(points) ?? 0n) + ways);
    if (at % 50 === 0) yield at / outcomes.length;
  }
  const all = allWays(outcomes);
  return [...found]
    .map(([points, ways]) => ({ points, chance: chanceOf(ways, all).value }))
    .sort((a, b) => a.points - b.points);
}

/**
 * Where one roll is the whole turn, has the engine play every one, for each number of dice that the
 * player may choose. Undefined if any of them leaves more to do, or they are too many.
 */
export function* oneRollTurns(state: State): Work<WholeTurn[] | undefined> {
  const { roll, fewest = roll, moves } = prompt(state);
  const fresh = betweenTurns(state) && state.turn.goes === 1;
  if (!roll || !fresh || moves.some(({ type }) => type !== 'end')) return undefined;
  const turns: WholeTurn[] = [];
  for (const dice of upTo(roll + 1).slice(fewest)) {
    const spread = yield* during(
      ((dice - 1) / roll) ** 3,
      (dice / roll) ** 3,
      spreadOf(state, dice),
    );
    if (!spread) return undefined;
    const value = spread.reduce((all, { points, chance }) => all + points * chance, 0);
    turns.push({ move: 'roll', ...(fewest < roll && { dice }), value, spread });
  }
  return turns;
}
