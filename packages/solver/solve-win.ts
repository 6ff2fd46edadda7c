import type { State } from '../engine/index.ts';
import { changesTotal } from './aims.ts';
import { estimate } from './estimate.ts';
import {
  diceObstacle,
  isTokenGame,
  lineOf,
  MOST_TOKEN_PLAYERS,
  whyNotDuel,
  whyNotPosition,
  whyNotTokens,
} from './exactness.ts';
import { duelObstacle, duelOf, kitOf, nobodyScores } from './lines/kit.ts';
import { menusFit, menusOf } from './lines/menus.ts';
import { linesPolicy } from './lines/policy.ts';
import type { Obstacle, Refusal, Solution } from './results.ts';
import { tokenChances } from './tokens/chances.ts';
import { during, type Work } from './work.ts';

const tooMany = ({ players }: State, because: Obstacle['because']): Obstacle => ({
  line: `players: ${players.length}`,
  because,
});

function* byTokens(state: State): Work<Solution | Obstacle | Refusal> {
  const line = whyNotTokens(state.rules);
  if (line) return { line, because: 'rule' };
  if (state.players.length > MOST_TOKEN_PLAYERS) return tooMany(state, 'size');
  const chances = yield* tokenChances(state);
  if (!chances) return { line: lineOf(state.rules, 'tokens'), because: 'size' };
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

function* byLines(state: State): Work<Solution | Obstacle | Refusal> {
  const { rules, current } = state;
  if (!menusFit(rules)) return diceObstacle(rules);
  const kit = yield* during(0, 0.02, kitOf(rules));
  // Without a farkle to fear, nothing bounds a turn.
  if (!kit) return { line: (yield* menusOf(rules)).richest, because: 'rule' };
  const { step, menus } = kit.plans.game;
  // Once someone has knocked, only the chaser's turn is left, and how the knock came about is past.
  const chasing = state.knocker !== undefined;
  const { target } = rules.ending;
  const ending = { ...rules.ending, target: target && { ...target, knock: 'automatic' as const } };
  const obstacle = duelObstacle(rules, kit);
  const lastTurn = chasing && kit.whole && !whyNotDuel({ ...rules, ending }, menus);
  if (obstacle && !lastTurn) return obstacle;
  const odd =
    lastTurn && state.players.length === 2 && !(state.turn.points % step)
      ? undefined
      : whyNotPosition(state, step);
  if (odd) return { line: odd, because: 'rule' };

  if (!lastTurn && nobodyScores(rules, kit))
    return state.players.some(({ total }) => total)
      ? { line: 'adjust', because: 'rule' }
      : { ok: false, code: 'never-ends' };
  const duel = lastTurn ? undefined : yield* during(0.02, 1, duelOf(rules));
  if (duel?.error === 1) return { line: rules.triggers.find(changesTotal)!.line, because: 'size' };
  const [one, other] = state.players.map(({ total, melded }) =>
    duel?.placeOf(total / step, melded),
  );
  if (state.turn.phase === 'start' && duel?.stalls(one!, other!))
    return { ok: false, code: 'never-ends' };
  const { moves } = linesPolicy(kit, duel, Infinity).advise(state)!;
  const own = moves[0]!.value;
  const seats = current ? [1 - own, own] : [own, 1 - own];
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

function* exactly(state: State): Work<Solution | Obstacle | Refusal> {
  const { rules } = state;
  const { scoring } = rules;
  if (state.turn.phase === 'rival')
    return { line: whyNotTokens(rules) ?? lineOf(rules, 'tokens'), because: 'rule' };
  if (isTokenGame(rules)) return yield* byTokens(state);
  if (scoring.kind === 'lines') return yield* byLines(state);
  const line =
    scoring.kind === 'hand'
      ? scoring.line
      : scoring.kind === 'sheet'
        ? scoring.boxes[0]!.line
        : whyNotTokens(rules)!;
  return { line, because: 'rule' };
}

/** Each seat's chance of winning when all play best. */
export function* solveWin(state: State, seed?: number | string): Work<Solution | Refusal> {
  const found = yield* exactly(state);
  return 'line' in found ? yield* estimate(state, 'win', found, seed) : found;
}
