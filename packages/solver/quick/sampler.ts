// Finds what a position may come to, by playing on from it hastily with trial dice.
import { mover, sorted, sum, throwDice } from '../../engine/index.ts';
import type { Random, State } from '../../engine/index.ts';
import { appraised } from './hands.ts';
import { after, hurry } from './hasty.ts';
import type { Judge } from './judge.ts';
import { answersDice, paysByDice } from './plain.ts';
import { BATCH, mean, MOST_TRIALS, trialDice } from './trials.ts';
import { typicalRolls } from './typical.ts';

/** The most moves for which a trial is followed. */
const HORIZON = 16;
const LEAST_TRIALS = 12;

/** Effort is counted in moves. A roll that has been met before costs this much of one. */
const LOOK_UP = 0.1;

export interface Sampler {
  /** Whether the turn, or else the round, for which the player is deciding is over. */
  readonly isOver: (state: State) => boolean;
  /** Whether a hand is worth the same, whichever of its dice were held. */
  readonly handsOnly: boolean;
  /**
   * What trials are worth, with a roll of so many `dice` first, if any. Those with the same `path`
   * come to the same for the same dice.
   */
  readonly sample: (state: State, path: string, effort: number, dice?: number) => number[];
  /** What a roll is worth on average, in a game with scoring lines. */
  readonly press: (state: State, dice: number) => number;
}

/** For one decision of the mover's. */
export function sampler(from: State, { worth }: Judge): Sampler {
  const { program, round, asking } = from;
  const { name } = mover(from);
  const handsOnly = program.scoring.kind !== 'lines' && !program.rules.some(answersDice);
  const pointsOnly = handsOnly && paysByDice(program) && !program.rules.some(({ line }) => line);
  const known = new Map<string, number>();
  let spent = 0;

  const isOver = ({ winners, events, round: now }: State): boolean =>
    !!winners ||
    (asking && program.rounds.ranking
      ? now > round
      : events.some((event) => event.type === 'turn end' && event.player === name));

  /** Its worth at the end, and whether it got there with no further roll. */
  function follow(start: State, random: Random): [value: number, sure: boolean] {
    let state = start;
    for (let moves = 0; moves < HORIZON && !isOver(state); moves++) {
      state = hurry(state, random) ?? state;
      // Each open tile makes a move about as slow again.
      spent += 1 + state.turn.tiles.length;
    }
    spent++;
    return [worth(state), state.thrown?.faces === start.thrown?.faces];
  }

  function sample(state: State, path: string, effort: number, dice?: number): number[] {
    const values: number[] = [];
    const limit = spent + effort;
    const held = handsOnly && dice! < state.turn.dice ? state.turn.held : [];
    for (let trial = 0; trial < MOST_TRIALS; trial++) {
      // A whole batch is so much truer than part of one that it may take twice the effort.
      if (trial >= LEAST_TRIALS && spent > limit + (trial % BATCH ? effort : 0)) break;
      spent += LOOK_UP;
      const random = trialDice(trial);
      const roll = dice ? throwDice(state, random, dice) : undefined;
      const hand = roll?.faces.concat(held);
      const key = hand && path + (pointsOnly ? appraised(program, hand).best : sorted(hand));
      const [value, sure] = known.has(key!)
        ? [known.get(key!)!]
        : follow((roll && after(state, roll)) ?? state, random);
      if (key && sure) known.set(key, value);
      values.push(value);
    }
    return values;
  }

  function press(state: State, dice: number): number {
    const parts = typicalRolls(state, dice).map(({ roll, share }, at) => {
      const rolled = after(state, roll) ?? state;
      const values: number[] = [];
      // Where the player must roll on, the likelier rolls are followed more often.
      while (values.length < share * LEAST_TRIALS) {
        const trial = (at * LEAST_TRIALS + values.length) % MOST_TRIALS;
        const [value, sure] = follow(rolled, trialDice(trial));
        values.push(value);
        if (sure) break;
      }
      return share * mean(values);
    });
    return parts[0] === undefined ? worth(state) : sum(parts);
  }

  return { isOver, handsOnly, sample, press };
}
