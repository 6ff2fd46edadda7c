// Dice to try ideas on. They are always the same, so that options are compared fairly.
import { seededDice, sum } from '../../engine/index.ts';
import type { Dice, Program, Random } from '../../engine/index.ts';
import { thrower } from '../one-roll/ways.ts';
import { remembered } from '../remembered.ts';

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Rolls of all the dice. */
export const trialRolls = remembered((rules: Program): Dice[] => {
  const [throwing, random] = [thrower(rules), seededDice('trials')];
  return Array.from({ length: 600 }, () => throwing(rules.dice, random));
});

/** A batch of trials has every roll of two dice once, and six batches have every roll of three. */
export const BATCH = 36;
const BATCHES = 6;
export const MOST_TRIALS = BATCH * BATCHES;

/** It shares no factor with a batch, and spreads even the first few trials widely. */
const STRIDE = 23;

/** After so many draws, a trial's luck repeats. */
const DRAWS = 64;

/** By draw and then by trial, numbers from 0 to 1, which each batch covers evenly. */
function shuffledShares(): number[] {
  const random = seededDice('trials');
  return Array.from({ length: DRAWS * BATCHES }, () => {
    const left = [...Array(BATCH).keys()];
    const draw = (): number => left.splice(random(left.length), 1)[0]! + random(100) / 100;
    return Array.from({ length: BATCH }, () => draw() / BATCH);
  }).flat();
}

let shares: number[] | undefined;

/**
 * The dice of one trial. Each trial has its own slice of the line from 0 to 1, and its first dice are
 * the digits of that slice. So a few trials tell as much as many thrown by chance.
 */
export function trialDice(trial: number): Random {
  const later = (shares ??= shuffledShares());
  const batch = Math.floor(trial / BATCH);
  const slice = ((trial * STRIDE) % BATCH) * BATCHES + ((trial + batch) % BATCHES);
  let share = (slice + 0.5) / MOST_TRIALS;
  let [ways, draws] = [1, 0];
  return (below) => {
    ways *= below;
    if (ways > MOST_TRIALS) share = later[(draws++ % DRAWS) * MOST_TRIALS + trial]!;
    const drawn = Math.floor(share * below);
    share = share * below - drawn;
    return drawn;
  };
}
