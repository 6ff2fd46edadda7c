import {
  handOf,
  handPoints,
  prompt,
  traits,
  type HandScoring,
  type Move,
  type State,
  type Throw,
} from '../../engine/index.ts';
import { outlookOf, type Form } from '../advice/outlook.ts';
import {
  adviceOf,
  adviseKnock,
  optionsOf,
  recent,
  spreadOfPoints,
  withTieBreak,
  type Policy,
} from '../advice/ranking.ts';
import { countsTotals, pointsSign, tieShare } from '../aims.ts';
import type { RankedMove, TurnProfile } from '../results.ts';
import type { Tree } from './tree.ts';
import { flowOf, rootOf, valuesOf } from './values.ts';

export const buildsHand = ({ turn: { phase } }: State): boolean =>
  phase === 'start' || phase === 'rolled' || phase === 'kept';

/** Each move's worth by the tree's values. `stopping` is the worth of ending the turn with a hand. */
export function weighHolds(
  state: State,
  tree: Tree,
  values: Float64Array,
  stopping: (hand: Throw, move?: Move) => number,
): RankedMove[] {
  const { rules, turn } = state;
  const { holdsFreely } = traits(rules);
  return optionsOf(state).map((move) => {
    if (move !== 'roll' && move.type !== 'keep')
      return { move, value: stopping(handOf(state), move) };
    const before =
      holdsFreely && (move !== 'roll' || prompt(state).roll === turn.dice) ? [] : turn.held;
    const held = move === 'roll' ? before : [...before, ...move.faces];
    if (held.length >= turn.dice) return { move, value: stopping(handOf(state)) };
    // A player short of dice, as under `one per token`, can stand where the tree does not reach.
    return { move, value: values[tree.rolling(held, turn.rolls) ?? 0]! };
  });
}

/** Where a turn played for its mean points ends up. `pointsOf` is given `undefined` for a farkle. */
export function spreadOfHands(
  tree: Tree,
  pointsOf: (hand: Throw | undefined) => number,
): TurnProfile['spread'] {
  const sign = pointsSign(tree.rules);
  const values = valuesOf(tree, (hand) => sign * pointsOf(hand));
  const flow = flowOf(tree, values);
  const chances = new Map<number, number>();
  for (const node of [0, ...tree.leaves.map((leaf) => leaf.node)]) {
    const points = sign * values[node]! || 0;
    if (flow[node]) chances.set(points, (chances.get(points) ?? 0) + flow[node]);
  }
  return [...chances]
    .map(([points, chance]) => ({ points, chance }))
    .sort((a, b) => a.points - b.points);
}

/** Plays each hand exactly for what the outlook makes of its score. */
export function handPolicy(tree: Tree, scoring: HandScoring): Policy {
  const { rules } = tree;
  const sign = pointsSign(rules);
  const failed = countsTotals(rules) ? 0 : undefined;
  const scoreOf = (hand: Throw | undefined): number | undefined =>
    hand ? (handPoints(scoring, hand.dice) ?? failed) : scoring.qualify.length ? failed : 0;
  const scores = tree.leaves.map(({ hand }) => scoreOf(hand));
  const valuesBy = (worth: (points: number | undefined) => number): Float64Array =>
    valuesOf(tree, (hand, leaf) => worth(hand ? scores[leaf] : scoreOf(hand)));

  const [known, marks] = [recent<Float64Array>(), new Map<number, number>()];
  const possible = [0, ...scores.filter((score) => score !== undefined)];
  const [least, most] = [Math.min(...possible) - 1, Math.max(...possible) + 1];
  const form: Form = {
    ...spreadOfPoints(spreadOfHands(tree, (hand) => scoreOf(hand) ?? 0)),
    overtake(points) {
      const mark = Math.max(least, Math.min(most, points));
      const beats = (score = -sign * Infinity): number =>
        score === mark ? tieShare(rules) : +(sign * (score - mark) > 0);
      if (!marks.has(mark)) marks.set(mark, valuesBy(beats)[rootOf(tree)]!);
      return marks.get(mark)!;
    },
  };
  return {
    advise(state) {
      if (state.turn.phase === 'knock') return adviseKnock(state, form);
      if (!buildsHand(state) || state.turn.dice < rules.dice) return undefined;
      const outlook = outlookOf(state, form);
      const worth = withTieBreak(state, outlook);
      const values = known(`${outlook.unit} ${outlook.key}`, () => valuesBy(worth));
      const worths = weighHolds(state, tree, values, (hand) => worth(scoreOf(hand)));
      return adviceOf(
        state,
        outlook.unit,
        outlook.unit === 'turn' && !rules.triggers.length,
        worths,
      );
    },
  };
}
