import { start, whyNotPlayers, type Rules, type State } from '../engine/index.ts';
import { sheetOf } from './advice/adviser.ts';
import { seatNames, usualPlayers } from './aims.ts';
import { estimate } from './estimate.ts';
import { buildsHand } from './hands/policy.ts';
import type { Refusal, Solution, SolveOptions } from './results.ts';
import { whyNotSheet } from './sheet/index.ts';
import { solveTurn } from './solve-turn.ts';
import { solveWin } from './solve-win.ts';
import type { Work } from './work.ts';

/** The best mean final total of the sheet of the player to move, who plays for that alone. */
function* solveGame(rules: Rules, from?: State, seed?: number | string): Work<Solution | Refusal> {
  if (rules.scoring.kind !== 'sheet') return { ok: false, code: 'no-sheet' };
  if (from && !buildsHand(from)) return { ok: false, code: 'no-turn' };
  const alone = { ...rules, players: { min: 1 } };
  const state = from ?? start(alone, seatNames(1));
  const obstacle = whyNotSheet(rules);
  if (obstacle) {
    const players = [state.players[state.current]!];
    return yield* estimate({ ...state, players, current: 0, starter: 0 }, 'game', obstacle, seed);
  }
  const moves = (yield* sheetOf(rules))
    .moves(state)
    .filter(({ move }) => move === 'roll' || move.type !== 'end');
  return { ok: true, value: moves[0]!.value, exact: true, error: 0, moves, unit: 'total' };
}

function* answer(
  rules: Rules,
  { goal, from, seed, players }: SolveOptions,
): Work<Solution | Refusal> {
  if (from?.winners) return { ok: false, code: 'game-over' };
  if (goal === 'turn') return yield* solveTurn(rules, from, seed);
  if (goal === 'game') return yield* solveGame(rules, from, seed);
  if (goal !== 'win') return { ok: false, code: 'bad-option' };
  const seats = players ?? from?.players.length ?? usualPlayers(rules);
  const seated =
    Number.isInteger(seats) && seats > 0 && seats < 1000 && !whyNotPlayers(rules, seatNames(seats));
  if (!seated || (from && from.players.length !== seats)) return { ok: false, code: 'players' };
  return yield* solveWin(from ?? start(rules, seatNames(seats)), seed);
}

/** Best play for a goal: exact where the rules allow it, and else an estimate that names the rule in the way. */
export function* solve(rules: Rules, options: SolveOptions): Work<Solution | Refusal> {
  const work = answer(options.from?.rules ?? rules, options);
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
