// What final dice are worth, as a hand or in the best box that is open.
import { appraise, boxPoints, isReady, mover, readsMore } from '../../engine/index.ts';
import { scopeOf, sorted } from '../../engine/index.ts';
import type { Appraisal, Box, Dice, Program, State } from '../../engine/index.ts';
import { remembered } from '../remembered.ts';
import { lowScoresWinRounds, totalSign } from '../traits.ts';
import { gauge } from './gauge.ts';
import { after } from './hasty.ts';
import { judge, totalsRank } from './judge.ts';
import { memo } from './memo.ts';
import { hasSideEffects } from './plain.ts';
import { roundOutlook } from './round.ts';
import { mean, trialRolls } from './trials.ts';

const appraisals = memo(appraise);
export const appraised = (rules: Program, dice: Dice): Appraisal => appraisals(rules, sorted(dice));

/** Rolls beyond so many are not planned for. */
export const MOST_TRIES = 3;

/** The mean of the best of each few: a stand-in for having that many tries. */
export const meanOfBest = (values: readonly number[], few: number): number =>
  mean(values.slice(few - 1).map((_, at) => Math.max(...values.slice(at, at + few))));

/** 1 where a hand should score much, -1 where little. */
export function handSign(rules: Program): number {
  if (rules.board.counter) return gauge(rules, []).sign;
  return lowScoresWinRounds(rules) ? -1 : totalSign(rules);
}

const boxesOf = ({ scoring }: Program): readonly Box[] =>
  scoring.kind === 'sheet' ? scoring.boxes : [];

/** For each box, what one point in it is worth, and what it can be expected to be worth if left for later. */
export const prospects = remembered((rules: Program) => {
  const hands = boxesOf(rules)[0] ? trialRolls(rules).map((roll) => appraised(rules, roll)) : [];
  // Each roll counts twice: dice are held between rolls, and the box may wait for a better turn.
  const tries = 2 * Math.min(typeof rules.rolls === 'number' ? rules.rolls : Infinity, MOST_TRIES);
  return boxesOf(rules).map((box, at) => {
    const { times = 1, order, firstRoll } = box.column ?? {};
    const rate = handSign(rules) * times;
    const worths = hands.map(({ boxes }) => rate * boxes![at]!.points);
    // A box that must wait its turn, or for a first roll, has fewer chances.
    const par = meanOfBest(worths, order || firstRoll ? tries / 2 : tries);
    return { box, at, rate, par, varies: readsMore(box) };
  });
});

export type HandWorth = (dice: Dice) => number;

/** Where a hand does more than score, or can overshoot, each is scored in the game as it stands. */
function tried(state: State): HandWorth {
  const { gain } = judge(state);
  const known = new Map<Appraisal, number>();
  return (dice) => {
    const hand = appraised(state.program, dice);
    if (!known.has(hand)) {
      const turn = {
        ...state.turn,
        phase: 'rolled' as const,
        held: [],
        loose: dice,
        left: dice.length,
      };
      const scored = after({ ...state, turn }, { type: 'bank' });
      known.set(hand, scored ? gain(scored) : 0);
    }
    return known.get(hand)!;
  };
}

/** What the dice would be worth after a further roll. Positions that agree on this share the `key`, if any. */
export function handWorth(state: State): [HandWorth, key: string | undefined] {
  const { program: rules, turn, current } = state;
  const byRound = rules.rounds.ranking && !totalsRank(rules);
  const doesMore = hasSideEffects(rules) || rules.target?.exact;
  if (doesMore && rules.scoring.kind === 'hand' && !byRound) return [tried(state), undefined];
  // The amounts of named hands may do no more than put them in order.
  const ranks = byRound && 'hands' in rules.scoring;
  const sign = handSign(rules);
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
