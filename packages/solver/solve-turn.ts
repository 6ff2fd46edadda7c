import { handPoints, type State, type Throw } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { adviceOf } from './advice/ranking.ts';
import { payments } from './bridge/scoring.ts';
import { mostRolls, pointsAtStake, questionIn, standingOf, underRules } from './bridge/state.ts';
import { estimate, type Estimate } from './estimate.ts';
import { diceObstacle, whyNotTurn } from './exactness.ts';
import { spreadOfHands, weighHolds } from './hands/policy.ts';
import { parsOf, weighBoxes } from './hands/sheets.ts';
import { treeFits, treeOf } from './hands/tree.ts';
import { valuesOf } from './hands/values.ts';
import { bestTurn, mostGain, withGamble, type BestTurn, type Setting } from './lines/best-turn.ts';
import { mayGamble } from './lines/gamble.ts';
import { freshTurn, smallTurn } from './lines/kit.ts';
import { menusFit, menusOf } from './lines/menus.ts';
import { weighMoves } from './lines/moves.ts';
import { spreadOf, thresholds } from './lines/profile.ts';
import { modelOf, turnAlone, type Model } from './model/index.ts';
import type { Obstacle, RankedMove, Refusal, Solution, TurnProfile } from './results.ts';
import { openingFor, withHeadStart } from './seats.ts';
import { during, type Work } from './work.ts';

/** The most comparisons for one filling of a turn's table. */
const EFFORT = 4e8;

/** The first turn of a lone player who is on the board. */
const freshOpening = (model: Model): State =>
  withHeadStart(openingFor(turnAlone(model).rules, 1), { total: 0, onBoard: true });

function* linesTurn(model: Model, setting: Setting): Work<BestTurn | Obstacle | Refusal> {
  if (!menusFit(model.rules)) return diceObstacle(model);
  const menus = yield* during(0, 0.6, menusOf(model));
  const line = whyNotTurn(model, menus);
  if (line) return { line, because: 'rule' };
  if (mostGain(menus) === Infinity) return { ok: false, code: 'never-ends' };
  const turn = yield* during(0.6, 0.7, bestTurn(menus, setting, EFFORT));
  if (!turn) {
    const manyRolls = (model.rules.rolls ?? 0) > 20;
    return { line: manyRolls ? model.lineOf('rolls') : menus.richest, because: 'size' };
  }
  if (!mayGamble(turn.table.plan)) return turn;
  const gambled = yield* during(0.7, 1, withGamble(turn, setting, EFFORT));
  return gambled ?? { line: model.gamble!.line, because: 'size' };
}

function whyNotHand(model: Model): Obstacle | undefined {
  const line = whyNotTurn(model);
  if (line) return { line, because: 'rule' };
  return treeFits(model.rules) ? undefined : diceObstacle(model);
}

/** What a final hand brings by itself; on a sheet, in the best of its empty boxes. */
function pointsBy({ rules: { scoring }, sheet, sign }: Model): (hand: Throw | undefined) => number {
  return (hand) => {
    if (hand && scoring.kind === 'hand') return handPoints(scoring, hand.dice) ?? 0;
    if (!hand || !sheet) return 0;
    return sign * Math.max(...payments(sheet, [], hand).map(({ points }) => sign * points));
  };
}

function* handMoves(model: Model, state: State): Work<readonly RankedMove[]> {
  const { rules, sheet, sign } = model;
  const rolls = mostRolls(state);
  const limited =
    rolls < (rules.rolls ?? Infinity) ? { ...model, rules: { ...rules, rolls } } : model;
  const tree = yield* during(0, 0.9, treeOf(limited));
  if (sheet) {
    const pars = yield* during(0.9, 1, parsOf(tree, sheet));
    return weighBoxes(state, pars, (paid) => sign * (paid ? paid.points + paid.bonus : 0));
  }
  const points = pointsBy(model);
  const worth = (hand: Throw | undefined): number => sign * points(hand);
  return weighHolds(state, tree, valuesOf(tree, worth), worth);
}

function estimateTurn(
  model: Model,
  why: Obstacle,
  from?: State,
  seed?: number | string,
  trials = 20_000,
): Work<Estimate | Refusal> {
  const turn = turnAlone(model);
  const state = from ? underRules(from, turn.rules) : freshOpening(model);
  return estimate(turn, state, 'turn', why, seed, trials);
}

/** The best mean points of one turn. From a position, the player's own guards hold. */
export function* solveTurn(
  model: Model,
  from?: State,
  seed?: number | string,
): Work<Solution | Refusal> {
  if (model.rules.scoring.kind === 'none') return { ok: false, code: 'no-points' };
  if (from && questionIn(from)) return { ok: false, code: 'no-turn' };
  const state = from ?? freshOpening(model);
  const solved = (worths: readonly RankedMove[], error: number, cutOff?: number): Solution => {
    const { moves } = adviceOf(model, 'turn', true, worths);
    return { ok: true, value: moves[0]!.value, exact: true, error, cutOff, moves, unit: 'turn' };
  };
  if (model.rules.scoring.kind !== 'lines') {
    const obstacle = whyNotHand(model);
    return obstacle
      ? yield* estimateTurn(model, obstacle, from, seed)
      : solved(yield* handMoves(model, state), 0);
  }

  const turn = yield* linesTurn(model, {
    ...standingOf(state),
    model: from ? model : turnAlone(model),
    points: pointsAtStake(state),
    rollLimit: mostRolls(state),
    ranked: !!from,
  });
  if ('ok' in turn) return turn;
  if ('line' in turn) return yield* estimateTurn(model, turn, from, seed);
  const { table, error } = turn;
  const worths = weighMoves(state, table, (banked) => model.sign * banked);
  return solved(worths, error, error ? table.stakes.rows * table.plan.step : undefined);
}

/** How a turn goes under best play, and when to bank. Undefined without points, or if it need never end. */
export function* turnProfile(rules: Rules): Work<TurnProfile | undefined> {
  const model = modelOf(rules);
  if (model.rules.scoring.kind === 'none') return undefined;
  const profile = (
    spread: TurnProfile['spread'],
    exact: boolean,
    bankAt: TurnProfile['bankAt'] = [],
  ): TurnProfile => {
    const mean = spread.reduce((all, { points, chance }) => all + points * chance, 0);
    return { mean, exact, spread, bankAt };
  };
  function* sampled(why: Obstacle): Work<TurnProfile | undefined> {
    const result = yield* estimateTurn(model, why, undefined, undefined, 4000);
    return result.ok ? profile(result.spread, false) : undefined;
  }
  if (model.rules.scoring.kind !== 'lines') {
    const obstacle = whyNotHand(model);
    if (obstacle) return yield* sampled(obstacle);
    return profile(spreadOfHands(yield* treeOf(model), pointsBy(model)), true);
  }

  const setting = freshTurn(model);
  const turn = yield* during(0, 0.5, linesTurn(model, setting));
  if ('ok' in turn) return undefined;
  const found =
    'line' in turn
      ? yield* during(0.5, 0.8, sampled(turn))
      : profile(yield* during(0.5, 0.8, spreadOf(turn.table)), true);
  if (!found || !menusFit(model.rules)) return found;
  const small = yield* during(0.8, 0.9, smallTurn(yield* menusOf(model)));
  if (!small) return found;
  return {
    ...found,
    bankAt: yield* during(0.9, 1, thresholds(small.table, setting)),
  };
}
