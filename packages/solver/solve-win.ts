import type { State } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { diceObstacle, tooMuch, whyNotDuel, whyNotPosition, whyNotTokens } from './exactness.ts';
import { beyondTurn, gate, type Tuned } from './gate.ts';
import { duelObstacle, duelOf, kitOf, nobodyScores } from './lines/kit.ts';
import { menusFit, menusOf } from './lines/menus.ts';
import { linesPolicy } from './lines/policy.ts';
import { lineThatDoes } from './reactions.ts';
import type { Found, Obstacle, Refusal } from './results.ts';
import { betweenTurns, inLastRound, seatsOf } from './standing.ts';
import { isTokenGame, MOST_TOKEN_PLAYERS, tokenChances } from './tokens/chances.ts';
import { lineOf } from './traits.ts';
import { during, type Work } from './work.ts';

function* byTokens(rules: Tuned, state: State): Work<Found | Obstacle | Refusal> {
  const obstacle = whyNotTokens(rules);
  if (obstacle) return obstacle;
  if (state.players.length > MOST_TOKEN_PLAYERS) return tooMuch(`players: ${state.players.length}`);
  const chances = yield* tokenChances(rules, state);
  if (!chances) return tooMuch(lineOf(rules, 'tokens'));
  if (chances.error > 1e-6) return { ok: false, code: 'never-ends' };
  const seats = chances.seats(state)!;
  const moves = [{ move: 'roll' as const, value: seats[state.current]! }];
  return { value: seats[0]!, error: chances.error, seats, moves, unit: 'win' };
}

function* byLines(rules: Tuned, state: State): Work<Found | Obstacle | Refusal> {
  if (!menusFit(rules)) return diceObstacle(rules);
  const kit = yield* during(0, 0.02, kitOf(rules));
  // Without a farkle to fear, nothing bounds a turn.
  if (!kit) return { line: (yield* menusOf(rules)).richest, because: 'rule' };
  const { step, menus } = kit.plans.game;
  const lastTurn = inLastRound(state) && kit.whole && !whyNotDuel(menus, true);
  const chaseFits = lastTurn && state.players.length === 2 && !(state.turn.points % step);
  const obstacle =
    (!lastTurn && duelObstacle(kit)) || (!chaseFits && whyNotPosition(rules, state, step));
  if (obstacle) return obstacle;

  if (!lastTurn && nobodyScores(kit))
    return state.players.some(({ total }) => total)
      ? { line: 'adjust', because: 'rule' }
      : { ok: false, code: 'never-ends' };
  const duel = lastTurn ? undefined : yield* during(0.02, 1, duelOf(rules));
  if (duel?.error === 1) return tooMuch(lineThatDoes(rules, 'gain', 'loss')!);
  const [one, other] = seatsOf(state).map(({ total, onBoard }) =>
    duel?.placeOf(total / step, onBoard),
  );
  if (betweenTurns(state) && duel?.stalls(one!, other!)) return { ok: false, code: 'never-ends' };
  const { moves } = linesPolicy(kit, duel, Infinity).advise(state)!;
  const own = moves[0]!.value;
  const seats = state.current ? [1 - own, own] : [own, 1 - own];
  const error = (duel?.error ?? 0) + kit.cut.chance + 1e-11;
  return { value: seats[0]!, error, cutOff: kit.cut.rows * step, seats, moves, unit: 'win' };
}

/** Each seat's chance of winning when all play best. */
export function* solveWin(given: Rules, state: State): Work<Found | Obstacle | Refusal> {
  const rules = gate(given);
  if ('line' in rules) return rules;
  const line = beyondTurn(rules);
  if (line) return { line, because: 'rule' };
  const { kind } = rules.scoring;
  if (state.asking?.question === 'rival')
    return whyNotTokens(rules) ?? { line: lineOf(rules, 'tokens'), because: 'rule' };
  if (isTokenGame(rules)) return yield* byTokens(rules, state);
  if (kind === 'lines') return yield* byLines(rules, state);
  if (kind === 'none') return whyNotTokens(rules)!;
  return { line: kind === 'hand' ? rules.scoring.line : lineOf(rules, 'box'), because: 'rule' };
}
