// Dice to try ideas on. They are always the same, so that options are compared fairly.
import { justBegun, seededDice, sum, throwDice } from '../../engine/index.ts';
import type { Dice, Program, Random } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Rolls of all the dice. */
export const trialRolls = remembered((rules: Program): Dice[] => {
  const [state, random] = [justBegun(rules), seededDice('trials')];
  return Array.from({ length: 600 }, () => throwDice(state, random, rules.dice).faces);
});

/** A batch has every roll of two dice once, and six batches every roll of three. */
export const BATCH = 36;
export const MOST_TRIALS = 216;

const DRAWS = 64;
let noise: number[] | undefined;

/** For each of a trial's draws, the trials between them cover 0 to 1 evenly. */
function shuffledShares(): number[] {
  const random = seededDice('trials');
  return Array.from({ length: DRAWS * 6 }, () => {
    const left = [...Array(BATCH).keys()];
    return [...left].map(() => (left.splice(random(left.length), 1)[0]! + random(99) / 99) / BATCH);
  }).flat();
}

/** The dice of one trial. Its first draws are digits of its own slice of all that can happen. */
export function trialDice(trial: number): Random {
  const shares = (noise ??= shuffledShares());
  let draws = 0;
  const next = (): number => shares[(draws++ % DRAWS) * MOST_TRIALS + trial]!;
  // A stride of 23 spreads even the first few trials widely.
  const slice = ((trial * 23) % BATCH) * 6 + ((trial + Math.floor(trial / BATCH)) % 6);
  let [share, ways] = [(slice + 0.5) / MOST_TRIALS, 1];
  return (below) => {
    if ((ways *= below) > MOST_TRIALS) share = next();
    const drawn = Math.floor((share *= below));
    share -= drawn;
    return drawn;
  };
}
