import {
  appraise,
  handOf,
  holdsFreely,
  isOpen,
  mover,
  play,
  rollCount,
  sorted,
} from '../../engine/index.ts';
import type { Appraisal, Dice, Move, Program, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';
import { mostRolls } from '../standing.ts';
import { lowScoresWinRounds, totalSign } from '../traits.ts';
import { memo, MOST_REMEMBERED, trialRolls } from './memo.ts';

const appraisals = memo(appraise);
export const appraised = (rules: Program, dice: Dice): Appraisal => appraisals(rules, sorted(dice));

/** The mean of the best of each few: a stand-in for having that many tries. */
function meanOfBest(values: readonly number[], few: number): number {
  const bests = values.slice(few - 1).map((_, at) => Math.max(...values.slice(at, at + few)));
  return bests.reduce((all, best) => all + best, 0) / bests.length;
}

const signOf = (rules: Program): number => (lowScoresWinRounds(rules) ? -1 : totalSign(rules));

const trialBoxes = remembered((rules: Program) =>
  trialRolls(rules).map((roll) => appraised(rules, roll).boxes!),
);

/** What a box can be expected to hold if it is left for a later turn. */
const par = memo((rules, box: number) =>
  meanOfBest(
    trialBoxes(rules).map((boxes) => signOf(rules) * boxes[box]!.points),
    Math.min(rules.rolls ?? 3, 3) * 2,
  ),
);

/** Which boxes are still to be filled; none without a sheet. */
type Open = readonly boolean[];

function handWorth(rules: Program, open: Open): (dice: Dice) => number {
  const sign = signOf(rules);
  const pars = open.map((isOpen, box) => (isOpen ? par(rules, box) : Infinity));
  return (dice) => {
    const { best, boxes, qualified } = appraised(rules, dice);
    if (boxes) return Math.max(...boxes.map(({ points }, box) => sign * points - pars[box]!));
    return qualified === false && sign < 0 ? -1e9 : sign * best;
  };
}

type Hold = readonly [open: Open, trials: number, tries: number, left: number, held: Dice];

const holdWorth = memo((rules, [open, trials, tries, left, held]: Hold) => {
  const worth = handWorth(rules, open);
  const rolls = trialRolls(rules).slice(0, trials);
  return meanOfBest(
    rolls.map((roll) => worth(held.concat(roll.slice(0, left)))),
    tries,
  );
});

/** What a move is worth where the final dice count, as a hand or in a box, among so many options. */
export function buildingWorth(state: State, move: Move | 'roll', options: number): number {
  const { turn, current, program: rules } = state;
  const free = holdsFreely(rules);
  const { total, boxes: filled } = mover(state);
  const boxes = appraised(rules, trialRolls(rules)[0]!).boxes ?? [];
  const open = boxes.map((_, box) => isOpen(filled, box));

  if (move !== 'roll' && move.type === 'score') {
    const result = play(state, move);
    const points = result.ok ? result.state.players[current]!.total - total : 0;
    const box = boxes.findIndex(({ name }) => name === move.box);
    return signOf(rules) * points - par(rules, box);
  }
  if (move !== 'roll' && move.type !== 'keep') return handWorth(rules, open)(handOf(state).dice);
  const kept = move === 'roll' ? [] : move.faces;
  const held = free ? kept : turn.held.concat(kept);
  const left = turn.dice - held.length;
  if (!left) return handWorth(rules, open)(held);
  const tries = Math.max(1, Math.min(mostRolls(state) - turn.rolls, free ? 3 : left, 3));
  // Hands too many to remember are each worked out afresh, so fewer are tried.
  const hands = rollCount(rules.sides, rules.dice) > MOST_REMEMBERED ? 600 : 2400;
  const trials = Math.max(6, Math.min(72, Math.floor(hands / options)));
  return holdWorth(rules, [open, trials, tries, left, sorted(held)]);
}
