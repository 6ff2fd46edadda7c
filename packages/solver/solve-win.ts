import type { State } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { diceObstacle, tooMuch } from './obstacle.ts';
import { gate, type Tuned } from './gate.ts';
import { solveMatch } from './hands/match.ts';
import { kitOf } from './lines/kit.ts';
import { menusFit, menusOf } from './lines/menus.ts';
import { solveRace } from './race/answer.ts';
import type { Found, Obstacle, Refusal } from './results.ts';
import { isTokenGame, MOST_TOKEN_PLAYERS, tokenChances } from './tokens/chances.ts';
import { whyNotTokens } from './tokens/obstacles.ts';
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

function* byLines(rules: Tuned, state: State, asked: boolean): Work<Found | Obstacle | Refusal> {
  if (!menusFit(rules)) return diceObstacle(rules);
  const kit = yield* during(0, 0.02, kitOf(rules));
  // Without a farkle to fear, nothing bounds a turn.
  if (!kit) return { line: (yield* menusOf(rules)).richest, because: 'rule' };
  return yield* during(0.02, 1, solveRace(kit, state, asked));
}

/** Each seat's chance of winning when all play best. */
export function* solveWin(
  given: Rules,
  state: State,
  _ranked?: boolean,
  asked = true,
): Work<Found | Obstacle | Refusal> {
  if (given.ending.whenCalled) return { line: lineOf(given, 'rounds'), because: 'rule' };
  const rules = gate(given);
  if ('line' in rules) return rules;
  const { scoring } = rules;
  if (scoring.kind === 'lines' && !isTokenGame(rules)) return yield* byLines(rules, state, asked);
  if (state.asking?.question === 'rival')
    return whyNotTokens(rules) ?? { line: lineOf(rules, 'tokens'), because: 'rule' };
  if (isTokenGame(rules)) return yield* byTokens(rules, state);
  if (scoring.kind === 'none') return { line: lineOf(rules, 'winner'), because: 'rule' };
  if (scoring.kind !== 'hand') return { line: lineOf(rules, 'box'), because: 'rule' };
  return (yield* solveMatch(rules, scoring, state)) ?? { line: scoring.line, because: 'rule' };
}
