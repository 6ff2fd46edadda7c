// Rules of thumb for games where the final dice count: which to hold, and where to score them.
import { handOf, holdsFreely, mover, reads, rollCount, sorted } from '../../engine/index.ts';
import type { Dice, Move, Program, State } from '../../engine/index.ts';
import { mostRolls } from '../standing.ts';
import { handWorth, meanOfBest, MOST_TRIES, prospects, handSign, type HandWorth } from './hands.ts';
import { after } from './hasty.ts';
import { judge } from './judge.ts';
import { memo, MOST_REMEMBERED } from './memo.ts';
import { hasSideEffects } from './plain.ts';
import { mean, trialRolls } from './trials.ts';

/** What a roll that could be saved costs, as a share of a usual box. */
const TOLL = 0.1;

type Hold = readonly [
  key: string | undefined,
  trials: number,
  tries: number,
  left: number,
  held: Dice,
];

function holdWorth(rules: Program, [, trials, tries, left, held]: Hold, worth: HandWorth): number {
  const rolls = trialRolls(rules).slice(0, trials);
  return meanOfBest(
    rolls.map((roll) => worth(held.concat(roll.slice(0, left)))),
    tries,
  );
}

const knownHoldWorth = memo(holdWorth);

/** What moves are worth where the final dice count, as a hand or in a box, among so many options. */
export function building(state: State, options: number): (move: Move | 'roll') => number {
  const { turn, current, program: rules } = state;
  const free = holdsFreely(rules);
  const boxes = prospects(rules);
  const [worth, key] = handWorth(state);
  const gain =
    boxes[0] && hasSideEffects(rules)
      ? judge(state).gain
      : (next: State) => handSign(rules) * (next.players[current]!.total - mover(state).total);
  // Where a counter gives the rolls, one that is saved may serve later.
  const saves = boxes[0] && typeof rules.rolls === 'object' && reads(rules.rolls, 'counter');
  const toll = saves ? Math.abs(mean(boxes.map(({ par }) => par))) * TOLL : 0;
  // A decision tries about so many hands: fewer where they are too many to remember.
  const hands = rollCount(rules.sides, rules.dice) > MOST_REMEMBERED ? 600 : 2400;
  const trials = Math.max(6, Math.min(72, Math.floor(hands / options)));

  return (move) => {
    if (move !== 'roll' && move.type === 'score') {
      const next = after(state, move);
      return (next ? gain(next) : 0) - boxes.find(({ box }) => box.name === move.box)!.par;
    }
    if (move !== 'roll' && move.type !== 'keep') return worth(handOf(state).dice);
    const kept = move === 'roll' ? [] : move.faces;
    const held = free ? kept : turn.held.concat(kept);
    const left = turn.dice - held.length;
    if (!left) return worth(held);
    const tries = Math.max(
      1,
      Math.min(mostRolls(state) - turn.rolls, free ? Infinity : left, MOST_TRIES),
    );
    const hold = [key, trials, tries, left, sorted(held)] as const;
    return (key ? knownHoldWorth : holdWorth)(rules, hold, worth) - toll * tries;
  };
}
