import { seededDice, start, sum } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { playOn } from './playout.ts';
import { quickMove } from './quick/index.ts';
import { seatNames } from './staging.ts';
import { roundsPlayed } from './standing.ts';
import { during, type Work } from './work.ts';

/** Of all the players together. Every line has had its say in these. */
export interface WholeGame {
  readonly rounds: number;
  readonly turns: number;
  readonly points: number;
  readonly farkles: number;
}

/** One game between quick bots. Undefined if it does not end. */
export function* wholeGame(rules: Rules, seats: number, seed: number): Work<WholeGame | undefined> {
  const random = seededDice(seed);
  let [turns, farkles] = [0, 0];
  const playing = playOn(start(rules, seatNames(seats)), {
    bots: Array.from({ length: seats }, () => quickMove),
    diceFor: () => random,
    until({ type }) {
      if (type === 'turn end') turns++;
      if (type === 'farkle') farkles++;
      return false;
    },
  });
  const { state } = yield* during(0, 0, playing);
  const points = sum(state.players.map(({ total }) => total));
  return state.winners && { rounds: roundsPlayed(state), turns, points, farkles };
}
