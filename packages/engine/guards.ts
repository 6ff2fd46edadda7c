import { exactTarget } from './ending.ts';
import { evaluate, scopeOf, type Scope, type Stake } from './evaluate.ts';
import { reads } from './expression.ts';
import { keepsScoringDice } from './keeping.ts';
import type { Guard, Refusal } from './program.ts';
import type { Reason } from './reason.ts';
import { mover, type State } from './state.ts';

export const rollsSpent = ({ turn }: State): boolean =>
  turn.mostRolls > 0 && turn.rolls >= turn.mostRolls;

/** Why a player who has done their keeping may not roll again. */
export function whyNotRollOn(state: State): Reason | undefined {
  const { program, turn } = state;
  if (rollsSpent(state)) return { code: 'no-rolls-left' };
  const pickUp = keepsScoringDice(program) && program.hotDice;
  return turn.left || pickUp || turn.phase === 'rolled' ? undefined : { code: 'no-dice-left' };
}

/** The turn as it stands, or with other points. */
export const stakeOf = ({ turn }: State, mayRoll: boolean, points = turn.points): Stake => ({
  points,
  dice: { kept: turn.dice - turn.left, left: turn.left, mayRoll },
});

export function reasonOf({ numbers, ...named }: Refusal, scope: Scope): Reason {
  const reason: Record<string, unknown> = named;
  for (const name in numbers) reason[name] = evaluate(numbers[name]!, scope);
  return reason as Reason;
}

function breach(guard: Guard, scope: Scope): Reason | undefined {
  const state = scope.state!;
  switch (guard.kind) {
    case 'test': {
      const written = scope.stake && !scope.stake.dice;
      const unknown = written && reads(guard.holds, 'dice kept', 'dice left', 'may roll');
      return unknown || evaluate(guard.holds, scope) ? undefined : reasonOf(guard.refusal, scope);
    }
    case 'may roll':
      return whyNotRollOn(state);
    case 'may bank': {
      const because = whyNotBank(state, stakeOf(state, false, evaluate(guard.points, scope)));
      return because && ({ ...reasonOf(guard.refusal, scope), because } as Reason);
    }
  }
}

/** The reason of the first guard that does not hold. */
export function whyNotPass(
  state: State,
  guards: readonly Guard[],
  stake?: Stake,
): Reason | undefined {
  for (const guard of guards) {
    const reason = breach(guard, scopeOf(state, state.current, stake));
    if (reason) return reason;
  }
  return undefined;
}

export function whyNotBank(state: State, stake: Stake): Reason | undefined {
  const target = exactTarget(state.program);
  const past = mover(state).total + stake.points - target;
  if (past >= 0) return past ? { code: 'past-target', target } : undefined;
  return whyNotPass(state, state.program.bankGuards, stake);
}
