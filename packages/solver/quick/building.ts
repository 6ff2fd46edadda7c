import { appraise, boxPoints, handOf, holdsFreely, isReady, mover } from '../../engine/index.ts';
import { reads, readsMore, rollCount, scopeOf, sorted } from '../../engine/index.ts';
import type { Appraisal, Box, Dice, Move, Program, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';
import { mostRolls } from '../standing.ts';
import { lowScoresWinRounds, totalSign } from '../traits.ts';
import { gauge } from './gauge.ts';
import { after } from './hasty.ts';
import { judge, totalsRank } from './judge.ts';
import { memo, MOST_REMEMBERED } from './memo.ts';
import { hasSideEffects } from './plain.ts';
import { roundOutlook } from './round.ts';
import { mean, trialRolls } from './trials.ts';

const appraisals = memo(appraise);
export const appraised = (rules: Program, dice: Dice): Appraisal => appraisals(rules, sorted(dice));

/** Rolls beyond so many are not planned for. */
const MOST_TRIES = 3;

/** The mean of the best of each few: a stand-in for having that many tries. */
const meanOfBest = (values: readonly number[], few: number): number =>
  mean(values.slice(few - 1).map((_, at) => Math.max(...values.slice(at, at + few))));

/** 1 where a hand should score much, -1 where little. */
function signOf(rules: Program): number {
  if (rules.board.counter) return gauge(rules, []).sign;
  return lowScoresWinRounds(rules) ? -1 : totalSign(rules);
}

const boxesOf = ({ scoring }: Program): readonly Box[] =>
  scoring.kind === 'sheet' ? scoring.boxes : [];

/** For each box, what one point in it is worth, and what it can be expected to be worth if left for later. */
const prospects = remembered((rules: Program) => {
  const hands = boxesOf(rules)[0] ? trialRolls(rules).map((roll) => appraised(rules, roll)) : [];
  // Each roll counts twice: dice are held between rolls, and the box may wait for a better turn.
  const tries = 2 * Math.min(typeof rules.rolls === 'number' ? rules.rolls : Infinity, MOST_TRIES);
  return boxesOf(rules).map((box, at) => {
    const { times = 1, order, firstRoll } = box.column ?? {};
    const rate = signOf(rules) * times;
    const worths = hands.map(({ boxes }) => rate * boxes![at]!.points);
    // A box that must wait its turn, or for a first roll, has fewer chances.
    const par = meanOfBest(worths, order || firstRoll ? tries / 2 : tries);
    return { box, at, rate, par, varies: readsMore(box) };
  });
});

/** What a roll that could be saved costs, as a share of a usual box. */
const TOLL = 0.1;

type HandWorth = (dice: Dice) => number;

/** What the dice would be worth after a further roll. Positions that agree on this share the `key`, if any. */
function handWorth(state: State): [HandWorth, key: string | undefined] {
  const { program: rules, turn, current } = state;
  // The amounts of named hands may do no more than put them in order.
  const ranks = rules.rounds.ranking && !totalsRank(rules) && 'hands' in rules.scoring;
  const sign = signOf(rules);
  const player = mover(state);
  const ready = prospects(rules).filter(({ at }) => isReady(boxesOf(rules), player.boxes, at));
  const game = { ...scopeOf(state), go: { ...turn, rolls: turn.rolls + 1 } };
  const known = new Map<Appraisal, number>();
  const worth: HandWorth = (dice) => {
    const appraisal = appraised(rules, dice);
    const { best, boxes, qualified } = appraisal;
    // Where low scores win, the 0 of a hand that does not qualify is the worst.
    if (!boxes && !ranks) return qualified === false && sign < 0 ? -1e9 : sign * best;
    let most = known.get(appraisal);
    if (most !== undefined) return most;
    // Among hands with the same chances, the better one.
    most = ranks ? roundOutlook(state, current, best) + sign * best * 1e-9 : -Infinity;
    for (const { box, at, rate, par, varies } of ready) {
      const points =
        varies || box.column?.firstRoll
          ? boxPoints(box, { dice, rolled: dice.length, first: false }, false, game)
          : boxes![at]!.points;
      most = Math.max(most, rate * points - par);
    }
    known.set(appraisal, most);
    return most;
  };
  const fleeting = ranks || ready.some(({ varies }) => varies);
  return [worth, fleeting ? undefined : `${ready.map(({ at }) => at)};`];
}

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
      : (next: State) => signOf(rules) * (next.players[current]!.total - mover(state).total);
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
