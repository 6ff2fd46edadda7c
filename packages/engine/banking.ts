import { holds, speaksOfDice } from './condition.ts';
import { exactTarget } from './ending.ts';
import type { Reason } from './reason.ts';
import type { Guard, Rules } from './rules.ts';
import { mover, type State } from './state.ts';

/** All that decides whether points may be banked. */
export interface Stake {
  readonly points: number;
  readonly total: number;
  readonly melded: boolean;
  /** In the last round, the highest total of any rival. */
  readonly lead?: number;
  /** Absent for a written turn, whose dice are not known. `left` is 0 with hot dice. */
  readonly dice?: { readonly kept: number; readonly left: number };
  /** Whether another roll is allowed, so that hot dice can be forced. */
  readonly mayRoll?: boolean;
}

function breach(guard: Guard, { points, total, melded, lead, dice }: Stake): Reason | undefined {
  const below = (code: 'meld' | 'minimum' | 'ahead', needed: number): Reason | undefined =>
    points < needed ? { code, needed, points } : undefined;
  switch (guard.kind) {
    case 'meld':
      return melded ? undefined : below('meld', guard.least);
    case 'minimum':
      return below('minimum', guard.least);
    case 'ahead':
      return lead === undefined ? undefined : below('ahead', lead + 1 - total);
    case 'condition': {
      const met =
        (!dice && speaksOfDice(guard.condition)) ||
        holds(guard.condition, {
          'turn points': points,
          total,
          'new total': total + points,
          'dice kept': dice?.kept ?? 0,
          'dice left': dice?.left ?? 0,
        });
      return met ? undefined : { code: 'condition', line: guard.line };
    }
  }
}

export function whyNotBank(rules: Rules, stake: Stake): Reason | undefined {
  const target = exactTarget(rules);
  const past = stake.total + stake.points - target;
  if (past >= 0) return past ? { code: 'past-target', target } : undefined;
  if (stake.mayRoll && stake.dice?.left === 0 && rules.banking.hotDice === 'forced')
    return { code: 'hot-dice-forced' };
  for (const guard of rules.banking.guards) {
    const reason = breach(guard, stake);
    if (reason) return reason;
  }
  return undefined;
}

function stakeOf(state: State, points: number, dice?: Stake['dice'], mayRoll?: boolean): Stake {
  const { total, melded } = mover(state);
  const lead =
    state.knocker === undefined
      ? undefined
      : Math.max(
          ...state.players.map((rival, seat) => (seat === state.current ? -Infinity : rival.total)),
        );
  return { points, total, melded, lead, dice, mayRoll };
}

export const writtenStake = (state: State, points: number): Stake => stakeOf(state, points);

export function bankStake(state: State, mayRoll: boolean): Stake {
  const { points, dice, left } = state.turn;
  return stakeOf(state, points, { kept: dice - left, left }, mayRoll);
}

export const insuredPoints = (points: number): number => Math.floor(points / 2);

/** `half` is what the insurance would pay. */
export function whyNotCover(state: State, half: number): Reason | undefined {
  const because = whyNotBank(state.rules, stakeOf(state, half, { kept: state.turn.dice, left: 0 }));
  return because && { code: 'uninsurable', because };
}

export function whyNotPiggyback(state: State): Reason | undefined {
  const { rules, offer } = state;
  const { total, melded } = mover(state);
  const target = exactTarget(rules);
  if (rules.banking.piggyback === 'off') return { code: 'not-in-game', move: 'piggyback' };
  if (!offer || state.turn.phase !== 'start') return { code: 'no-piggyback' };
  if (rules.banking.piggyback === 'once melded' && !melded) return { code: 'not-melded' };
  return total + offer.points >= target ? { code: 'past-target', target } : undefined;
}
