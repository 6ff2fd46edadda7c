import { start, whyNotPlayers, type State } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { estimate } from './estimate.ts';
import { buildsHand } from './hands/policy.ts';
import type { Found, Goal, Obstacle, Refusal, Solution, SolveOptions } from './results.ts';
import { gateForSheet, whyNotSheet } from './sheet/obstacles.ts';
import { solveSheet } from './sheet/solve.ts';
import { solveTurn } from './solve-turn.ts';
import { solveWin } from './solve-win.ts';
import { openingFor, seatNames } from './staging.ts';
import { usualPlayers } from './traits.ts';
import { freshOpening } from './variants.ts';
import { solveByWalking } from './walk/solve.ts';
import type { Work } from './work.ts';

type Solver = (
  rules: Rules,
  state: State,
  ranked: boolean,
  asked?: boolean,
) => Work<Found | Obstacle | Refusal>;

/** The best mean final total of the sheet of the player to move, who plays for that alone. */
function* solveGame(given: Rules, state: State): Work<Found | Obstacle | Refusal> {
  if (given.scoring.kind !== 'sheet') return { ok: false, code: 'no-sheet' };
  const rules = gateForSheet(given);
  if ('line' in rules) return rules;
  if (!buildsHand(state)) return { ok: false, code: 'no-turn' };
  const obstacle = whyNotSheet(rules, state);
  if (obstacle) return obstacle;
  const moves = (yield* solveSheet(rules))!(state);
  return { value: moves[0]!.value, error: 0, moves, unit: 'total' };
}

export const FAST_PATHS: Record<Goal, Solver> = { turn: solveTurn, game: solveGame, win: solveWin };

/** Undefined where the rules, or the position, are not for that many players. */
function stateFor(rules: Rules, { goal, from, players }: SolveOptions): State | undefined {
  if (goal !== 'win') return from ?? (goal === 'turn' ? freshOpening(rules) : openingFor(rules, 1));
  const seats = players ?? from?.players.length ?? usualPlayers(rules);
  const seated =
    Number.isInteger(seats) && seats > 0 && seats < 1000 && !whyNotPlayers(rules, seatNames(seats));
  if (!seated || (from && from.players.length !== seats)) return undefined;
  return from ?? start(rules, seatNames(seats));
}

function* answer(rules: Rules, options: SolveOptions, asked: boolean): Work<Solution | Refusal> {
  const { goal, from, seed } = options;
  if (from?.winners) return { ok: false, code: 'game-over' };
  if (!Object.hasOwn(FAST_PATHS, goal)) return { ok: false, code: 'bad-option' };
  const state = stateFor(rules, options);
  if (!state) return { ok: false, code: 'players' };
  // A line can end a game before anyone has moved.
  if (state.winners) return { ok: false, code: 'game-over' };
  const quickly = yield* FAST_PATHS[goal](rules, state, !!from, asked);
  const tried =
    ('line' in quickly && (yield* solveByWalking(rules, goal, state, !!from))) || quickly;
  const inTheWay = 'line' in tried ? tried : undefined;
  const found = 'line' in tried ? yield* estimate(rules, state, goal, seed) : tried;
  if ('code' in found) return found;
  const { value, error, seats, cutOff, trials, moves, unit } = found;
  const solution = { value, exact: !inTheWay, error, seats, cutOff, inTheWay, trials };
  return { ok: true, ...solution, ...(from && { moves, unit }) };
}

/**
 * Best play for a goal: exact where the rules allow it, and else an estimate that names the rule in
 * the way. Unless someone has `asked` for it, a race that would take minutes is estimated too.
 */
export function* solve(
  rules: Rules,
  options: SolveOptions,
  asked = true,
): Work<Solution | Refusal> {
  const work = answer((options.from?.program as Rules | undefined) ?? rules, options, asked);
  // An estimate starts over where an exact answer was given up, but progress never goes back.
  let step = work.next();
  for (let done = 0; !step.done; step = work.next())
    yield (done = Math.min(1, Math.max(done, step.value)));
  return step.value;
}
