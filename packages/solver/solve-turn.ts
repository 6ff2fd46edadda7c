import {
  bankStake,
  boxOffers,
  handPoints,
  play,
  rollLimit,
  start,
  type Rules,
  type State,
  type Throw,
} from '../engine/index.ts';
import { adviceOf } from './advice/ranking.ts';
import { pointsSign, turnAlone } from './aims.ts';
import { estimate, type Estimate } from './estimate.ts';
import { diceObstacle, lineOf, whyNotTurn } from './exactness.ts';
import { buildsHand, spreadOfHands, weighHolds } from './hands/policy.ts';
import { parsOf, weighBoxes } from './hands/sheets.ts';
import { treeFits, treeOf } from './hands/tree.ts';
import { valuesOf } from './hands/values.ts';
import {
  bestTurn,
  insurable,
  mostGain,
  withInsurance,
  type BestTurn,
  type Setting,
} from './lines/best-turn.ts';
import { freshTurn, smallTurn } from './lines/kit.ts';
import { menusFit, menusOf } from './lines/menus.ts';
import { weighMoves } from './lines/moves.ts';
import { spreadOf, thresholds } from './lines/profile.ts';
import type { Obstacle, RankedMove, Refusal, Solution, TurnProfile } from './results.ts';

import { during, type Work } from './work.ts';

/** The most comparisons for one filling of a turn's table. */
const EFFORT = 4e8;

/** The first turn of a lone player who is on the board. */
function meldedOpening(rules: Rules): State {
  const opening = start(turnAlone(rules), ['Player']);
  const melded = play(opening, { type: 'adjust', name: 'Player', melded: true });
  return melded.ok ? melded.state : opening;
}

function* linesTurn(rules: Rules, setting: Setting): Work<BestTurn | Obstacle | Refusal> {
  if (!menusFit(rules)) return diceObstacle(rules);
  const menus = yield* during(0, 0.6, menusOf(rules));
  const line = whyNotTurn(rules, menus);
  if (line) return { line, because: 'rule' };
  if (mostGain(menus) === Infinity) return { ok: false, code: 'never-ends' };
  const turn = yield* during(0.6, 0.7, bestTurn(menus, setting, EFFORT));
  if (!turn)
    return (rules.rolls ?? 0) > 20
      ? { line: lineOf(rules, 'rolls'), because: 'size' }
      : { line: menus.richest, because: 'size' };
  if (!insurable(turn.table.plan)) return turn;
  return (
    (yield* during(0.7, 1, withInsurance(turn, setting, EFFORT))) ?? {
      line: 'insurance: on',
      because: 'size',
    }
  );
}

function whyNotHand(rules: Rules): Obstacle | undefined {
  const line = whyNotTurn(rules);
  if (line) return { line, because: 'rule' };
  return treeFits(rules) ? undefined : diceObstacle(rules);
}

/** What a final hand brings by itself; on a sheet, in the best of its empty boxes. */
function pointsBy(rules: Rules): (hand: Throw | undefined) => number {
  const { scoring } = rules;
  const sign = pointsSign(rules);
  return (hand) => {
    if (hand && scoring.kind === 'hand') return handPoints(scoring, hand.dice) ?? 0;
    if (!hand || scoring.kind !== 'sheet') return 0;
    return sign * Math.max(...boxOffers(scoring, [], hand).map(({ points }) => sign * points));
  };
}

function* handMoves(state: State, rules: Rules): Work<readonly RankedMove[]> {
  const { scoring } = rules;
  const sign = pointsSign(rules);
  const limit = rollLimit(state);
  const tree = yield* during(
    0,
    0.9,
    treeOf(limit < (rules.rolls ?? Infinity) ? { ...rules, rolls: limit } : rules),
  );
  if (scoring.kind === 'sheet') {
    const pars = yield* during(0.9, 1, parsOf(tree, scoring));
    return weighBoxes(state, pars, (offer) => sign * (offer ? offer.points + offer.jokerBonus : 0));
  }
  const points = pointsBy(rules);
  const worth = (hand: Throw | undefined): number => sign * points(hand);
  return weighHolds(state, tree, valuesOf(tree, worth), worth);
}

const estimateTurn = (
  rules: Rules,
  why: Obstacle,
  from?: State,
  seed?: number | string,
  trials = 20_000,
): Work<Estimate | Refusal> =>
  estimate(
    from ? { ...from, rules: turnAlone(rules), knocker: undefined } : meldedOpening(rules),
    'turn',
    why,
    seed,
    trials,
  );

/** The best mean points of one turn. From a position, the player's own guards hold, the meld among them. */
export function* solveTurn(
  rules: Rules,
  from?: State,
  seed?: number | string,
): Work<Solution | Refusal> {
  if (rules.scoring.kind === 'none') return { ok: false, code: 'no-points' };
  if (from && !buildsHand(from) && from.turn.phase !== 'bound')
    return { ok: false, code: 'no-turn' };
  const state = from ?? meldedOpening(rules);
  const solved = (worths: readonly RankedMove[], error: number, cutOff?: number): Solution => {
    const { moves } = adviceOf(state, 'turn', true, worths);
    return { ok: true, value: moves[0]!.value, exact: true, error, cutOff, moves, unit: 'turn' };
  };
  if (rules.scoring.kind !== 'lines') {
    const obstacle = whyNotHand(rules);
    return obstacle
      ? yield* estimateTurn(rules, obstacle, from, seed)
      : solved(yield* handMoves(state, rules), 0);
  }

  const { total, melded, lead } = bankStake(state, true);
  const offered = rules.banking.piggyback === 'off' ? 0 : (state.offer?.points ?? 0);
  const points = Math.max(0, state.turn.points || offered);
  const turn = yield* linesTurn(rules, {
    rules: state.rules,
    total,
    melded,
    lead,
    points,
    rollLimit: rollLimit(state),
    ranked: !!from,
  });
  if ('ok' in turn) return turn;
  if ('line' in turn) return yield* estimateTurn(rules, turn, from, seed);
  const { table, error } = turn;
  const worths = weighMoves(state, table, (banked) => pointsSign(rules) * banked);
  return solved(worths, error, error ? table.stakes.rows * table.plan.step : undefined);
}

/** How a turn goes under best play, and when to bank. Undefined without points, or if it need never end. */
export function* turnProfile(rules: Rules): Work<TurnProfile | undefined> {
  if (rules.scoring.kind === 'none') return undefined;
  const profile = (
    spread: TurnProfile['spread'],
    exact: boolean,
    bankAt: TurnProfile['bankAt'] = [],
  ): TurnProfile => {
    const mean = spread.reduce((all, { points, chance }) => all + points * chance, 0);
    return { mean, exact, spread, bankAt };
  };
  function* sampled(why: Obstacle): Work<TurnProfile | undefined> {
    const result = yield* estimateTurn(rules, why, undefined, undefined, 4000);
    return result.ok ? profile(result.spread, false) : undefined;
  }
  if (rules.scoring.kind !== 'lines') {
    const obstacle = whyNotHand(rules);
    if (obstacle) return yield* sampled(obstacle);
    return profile(spreadOfHands(yield* treeOf(rules), pointsBy(rules)), true);
  }

  const setting = freshTurn(rules);
  const turn = yield* during(0, 0.5, linesTurn(rules, setting));
  if ('ok' in turn) return undefined;
  const found =
    'line' in turn
      ? yield* during(0.5, 0.8, sampled(turn))
      : profile(yield* during(0.5, 0.8, spreadOf(turn.table)), true);
  if (!found || !menusFit(rules)) return found;
  const small = yield* during(0.8, 0.9, smallTurn(yield* menusOf(rules)));
  if (!small) return found;
  return {
    ...found,
    bankAt: yield* during(0.9, 1, thresholds(small.table, setting)),
  };
}
