import type { Dice } from './dice.ts';
import { exactTarget } from './ending.ts';
import { evaluate, scopeOf, type Scope, type Stake } from './evaluate.ts';
import { drawFromCup } from './kinds.ts';
import { readsDice, readsDiceCounter } from './needs-dice.ts';
import type { Guard, Refusal } from './program.ts';
import type { Reason } from './reason.ts';
import { diceKept, mover, type State } from './state.ts';

export const rollsSpent = ({ turn }: State): boolean =>
  turn.mostRolls > 0 && turn.rolls >= turn.mostRolls;

/** With no `keep` since the last roll, free dice are all picked up again. So are hot dice. */
export function diceToRoll(state: State): number {
  const { program, turn } = state;
  if (!program.cup) return (turn.phase !== 'rolled' && turn.left) || turn.dice;
  const { sure, drawn } = drawFromCup(state);
  return sure.length + drawn;
}

function hasDice(state: State): unknown {
  const { program, turn } = state;
  if (program.cup) return diceToRoll(state);
  const pickUp = program.scoring.kind === 'lines' && program.hotDice;
  return turn.left || pickUp || turn.phase === 'rolled';
}

/** Why a player who has done their keeping may not roll again. */
export function whyNotRollOn(state: State): Reason | undefined {
  if (rollsSpent(state)) return { code: 'no-rolls-left' };
  return hasDice(state) ? whyNotPass(state, state.program.rollGuards) : { code: 'no-dice-left' };
}

/** The go as it stands, or with other points. */
export const stakeOf = (state: State, mayRoll: boolean, points = state.turn.points): Stake => ({
  points,
  dice: { kept: diceKept(state, state.turn), left: state.turn.left, mayRoll },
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
      const { holds, refusal } = guard;
      const written = scope.stake && !scope.stake.dice;
      const unknown =
        written &&
        (readsDice(holds) ||
          (refusal.code === 'condition' && readsDiceCounter(state.program, holds)));
      return unknown || evaluate(holds, scope) ? undefined : reasonOf(refusal, scope);
    }
    case 'may roll':
      return whyNotRollOn(state);
    case 'may bank': {
      const because = whyNotBank(state, stakeOf(state, false, evaluate(guard.points, scope)));
      return because && ({ ...reasonOf(guard.refusal, scope), because } as Reason);
    }
  }
}

/** The reason of the first guard that does not hold. `all` are the dice in question. */
export function whyNotPass(
  state: State,
  guards: readonly Guard[],
  stake?: Stake,
  all?: Dice,
): Reason | undefined {
  for (const guard of guards) {
    const scope = scopeOf(state, state.current, stake);
    const reason = breach(guard, all ? { ...scope, all } : scope);
    if (reason) return reason;
  }
  return undefined;
}

/** What `keep only if` has against keeping, or holding, just these dice. */
export function whyNotThese(state: State, dice: Dice): Reason | undefined {
  const { program, turn } = state;
  if (!program.keepGuards[0]) return undefined;
  const kept = { kept: dice.length, left: turn.left, mayRoll: true };
  return whyNotPass(state, program.keepGuards, { points: turn.points, dice: kept }, dice);
}

export function whyNotBank(state: State, stake: Stake): Reason | undefined {
  const target = exactTarget(state);
  const past = mover(state).total + stake.points - target;
  if (past >= 0) return past ? { code: 'past-target', target } : undefined;
  return whyNotPass(state, state.program.bankGuards, stake);
}
