import type { State } from '../engine/index.ts';
import { betweenTurns, inLastRound, questionIn, seatsOf } from './bridge/state.ts';
import { estimate } from './estimate.ts';
import {
  diceObstacle,
  isTokenGame,
  MOST_TOKEN_PLAYERS,
  whyNotDuel,
  whyNotPosition,
  whyNotTokens,
} from './exactness.ts';
import { duelObstacle, duelOf, kitOf, nobodyScores } from './lines/kit.ts';
import { menusFit, menusOf } from './lines/menus.ts';
import { linesPolicy } from './lines/policy.ts';
import { changesTotal, type Model } from './model/index.ts';
import type { Obstacle, Refusal, Solution } from './results.ts';
import { tokenChances } from './tokens/chances.ts';
import { during, type Work } from './work.ts';

function* byTokens(model: Model, state: State): Work<Solution | Obstacle | Refusal> {
  const line = whyNotTokens(model);
  if (line) return { line, because: 'rule' };
  if (state.players.length > MOST_TOKEN_PLAYERS)
    return { line: `players: ${state.players.length}`, because: 'size' };
  const chances = yield* tokenChances(model, state);
  if (!chances) return { line: model.lineOf('tokens'), because: 'size' };
  if (chances.error > 1e-6) return { ok: false, code: 'never-ends' };
  const seats = chances.seats(state)!;
  const moves = [{ move: 'roll' as const, value: seats[state.current]! }];
  return {
    ok: true,
    value: seats[0]!,
    exact: true,
    error: chances.error,
    seats,
    moves,
    unit: 'win',
  };
}

function* byLines(model: Model, state: State): Work<Solution | Obstacle | Refusal> {
  if (!menusFit(model.rules)) return diceObstacle(model);
  const kit = yield* during(0, 0.02, kitOf(model));
  // Without a farkle to fear, nothing bounds a turn.
  if (!kit) return { line: (yield* menusOf(model)).richest, because: 'rule' };
  const { step, menus } = kit.plans.game;
  // Once someone has knocked, only the chaser's turn is left, and how the knock came about is past.
  const { target } = model.ending;
  const ending = { ...model.ending, target: target && { ...target, optional: false } };
  const obstacle = duelObstacle(model, kit);
  const lastTurn = inLastRound(state) && kit.whole && !whyNotDuel({ ...model, ending }, menus);
  if (obstacle && !lastTurn) return obstacle;
  const odd =
    lastTurn && state.players.length === 2 && !(state.turn.points % step)
      ? undefined
      : whyNotPosition(model, state, step);
  if (odd) return { line: odd, because: 'rule' };

  if (!lastTurn && nobodyScores(model, kit))
    return state.players.some(({ total }) => total)
      ? { line: 'adjust', because: 'rule' }
      : { ok: false, code: 'never-ends' };
  const duel = lastTurn ? undefined : yield* during(0.02, 1, duelOf(model));
  if (duel?.error === 1) return { line: model.reactions.find(changesTotal)!.line, because: 'size' };
  const [one, other] = seatsOf(state).map(({ total, onBoard }) =>
    duel?.placeOf(total / step, onBoard),
  );
  if (betweenTurns(state) && duel?.stalls(one!, other!)) return { ok: false, code: 'never-ends' };
  const { moves } = linesPolicy(kit, duel, Infinity).advise(state)!;
  const own = moves[0]!.value;
  const seats = state.current ? [1 - own, own] : [own, 1 - own];
  const error = (duel?.error ?? 0) + kit.cut.chance + 1e-11;
  return {
    ok: true,
    value: seats[0]!,
    exact: true,
    error,
    cutOff: kit.cut.rows * step,
    seats,
    moves,
    unit: 'win',
  };
}

function* exactly(model: Model, state: State): Work<Solution | Obstacle | Refusal> {
  const { scoring } = model.rules;
  if (questionIn(state) === 'rival')
    return { line: whyNotTokens(model) ?? model.lineOf('tokens'), because: 'rule' };
  if (isTokenGame(model)) return yield* byTokens(model, state);
  if (scoring.kind === 'lines') return yield* byLines(model, state);
  const line =
    scoring.kind === 'hand' ? scoring.line : (model.sheet?.boxes[0]!.line ?? whyNotTokens(model)!);
  return { line, because: 'rule' };
}

/** Each seat's chance of winning when all play best. */
export function* solveWin(
  model: Model,
  state: State,
  seed?: number | string,
): Work<Solution | Refusal> {
  const found = yield* exactly(model, state);
  return 'line' in found ? yield* estimate(model, state, 'win', found, seed) : found;
}
