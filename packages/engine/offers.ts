import { answersQuestion, isTimely } from './actions.ts';
import { rollsSpent } from './guards.ts';
import { hasNoChoice, holdsFreely, keepOf, offeredKeeps } from './keeping.ts';
import { whyNot, whyNotRoll } from './legality.ts';
import type { Keep } from './lines.ts';
import type { Move } from './move.ts';
import { play } from './play.ts';
import { picks } from './prompt.ts';
import type { Reason } from './reason.ts';
import type { State } from './state.ts';
import { stops } from './stopping.ts';
import { diceToRoll } from './turn.ts';

export interface Offer {
  readonly move: Move;
  /** Why the move cannot be made now; null if it can. */
  readonly refusal: Reason | null;
  /** What it would bank or put in its box, or else what the turn would be worth after it. */
  readonly points: number;
  /** Whether nothing but a roll can follow it, so that one press may stand for both. */
  readonly thenRoll: boolean;
}

export interface RollOffer {
  /** 0 if none may be rolled. */
  readonly dice: number;
  readonly refusal: Reason | null;
}

export interface KeepOffer {
  /** Every keep that is allowed and changes something; where they pay, the best first. */
  readonly choices: readonly Keep[];
  /** Why no die can be picked now; null if some can. */
  readonly refusal: Reason | null;
}

export function rollOffer(state: State): RollOffer {
  const refusal: Reason | null = state.winners
    ? { code: 'game-over' }
    : (whyNotRoll(state) ?? null);
  return { dice: refusal ? 0 : diceToRoll(state), refusal };
}

export function keepOffer(state: State): KeepOffer | null {
  if (hasNoChoice(state.program)) return null;
  if (state.winners || state.turn.phase !== 'rolled')
    return { choices: [], refusal: whyNot(state, { type: 'keep', faces: [] })! };
  const spent = rollsSpent(state);
  return {
    choices: offeredKeeps(state, spent).map(
      (dice) => keepOf(state, dice) ?? { dice, points: 0, parts: [] },
    ),
    refusal: spent && holdsFreely(state.program) ? { code: 'no-rolls-left' } : null,
  };
}

function offer(state: State, move: Move): Offer {
  const result = play(state, move);
  if (!result.ok) {
    const points = move.type === 'bank' ? state.turn.points : 0;
    return { move, refusal: result.reason, points, thenRoll: false };
  }
  const { turn } = result.state;
  const paid = result.events.find((event) => event.type === 'bank' || event.type === 'box');
  const points = paid && 'points' in paid ? paid.points : turn.points;
  return { move, refusal: null, points, thenRoll: turn.phase === 'bound' };
}

export function offers(state: State): Offer[] {
  const { program } = state;
  const actions = program.actions.filter(
    (action) => !answersQuestion(action) || isTimely(state, action),
  );
  return [
    ...stops(program),
    ...picks(state),
    ...actions.map(({ name }): Move => ({ type: name })),
    ...(program.ending.whenCalled ? [{ type: 'end' } as const] : []),
  ].map((move) => offer(state, move));
}
