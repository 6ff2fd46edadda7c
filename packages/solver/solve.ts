import { start, whyNotPlayers, type State } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import { sheetOf } from './advice/adviser.ts';
import { alone, rulesOf } from './bridge/state.ts';
import { estimate } from './estimate.ts';
import { buildsHand } from './hands/policy.ts';
import { modelOf, type Model } from './model/index.ts';
import type { Refusal, Solution, SolveOptions } from './results.ts';
import { openingFor, seatNames, usualPlayers } from './seats.ts';
import { whyNotSheet } from './sheet/index.ts';
import { solveTurn } from './solve-turn.ts';
import { solveWin } from './solve-win.ts';
import type { Work } from './work.ts';

/** The best mean final total of the sheet of the player to move, who plays for that alone. */
function* solveGame(model: Model, from?: State, seed?: number | string): Work<Solution | Refusal> {
  if (!model.sheet) return { ok: false, code: 'no-sheet' };
  if (from && !buildsHand(from)) return { ok: false, code: 'no-turn' };
  const state = from ?? openingFor(model.rules, 1);
  const obstacle = whyNotSheet(model);
  if (obstacle) return yield* estimate(model, alone(state, state.current), 'game', obstacle, seed);
  const moves = (yield* sheetOf(model))
    .moves(state)
    .filter(({ move }) => move === 'roll' || move.type !== 'end');
  return { ok: true, value: moves[0]!.value, exact: true, error: 0, moves, unit: 'total' };
}

function* answer(
  rules: Rules,
  { goal, from, seed, players }: SolveOptions,
): Work<Solution | Refusal> {
  const model = modelOf(rules);
  if (from?.winners) return { ok: false, code: 'game-over' };
  if (goal === 'turn') return yield* solveTurn(model, from, seed);
  if (goal === 'game') return yield* solveGame(model, from, seed);
  if (goal !== 'win') return { ok: false, code: 'bad-option' };
  const seats = players ?? from?.players.length ?? usualPlayers(rules);
  const seated =
    Number.isInteger(seats) && seats > 0 && seats < 1000 && !whyNotPlayers(rules, seatNames(seats));
  if (!seated || (from && from.players.length !== seats)) return { ok: false, code: 'players' };
  return yield* solveWin(model, from ?? start(rules, seatNames(seats)), seed);
}

/** Best play for a goal: exact where the rules allow it, and else an estimate that names the rule in the way. */
export function* solve(rules: Rules, options: SolveOptions): Work<Solution | Refusal> {
  const work = answer(options.from ? rulesOf(options.from) : rules, options);
  // An estimate starts over where an exact answer was given up, but progress never goes back.
  let step = work.next();
  for (let done = 0; !step.done; step = work.next())
    yield (done = Math.min(1, Math.max(done, step.value)));
  if (!step.value.ok) return step.value;
  const { value, exact, error, seats, cutOff, inTheWay, trials, moves, unit } = step.value;
  return {
    ok: true,
    value,
    exact,
    error,
    seats,
    cutOff,
    inTheWay,
    trials,
    ...(options.from && { moves, unit }),
  };
}
