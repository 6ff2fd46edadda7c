import { answersQuestion, isTimely } from './actions.ts';
import { answers, buttonMoves, decisions } from './answers.ts';
import { askedOf } from './asking.ts';
import { diceToRoll, rollsSpent } from './guards.ts';
import { hasKeepMove, holdsFreely, keepOf, offeredKeeps } from './keeping.ts';
import { fewestToRoll, whyNot, whyNotRoll } from './legality.ts';
import { drawOf } from './kinds.ts';
import type { Keep } from './lines.ts';
import type { Move } from './move.ts';
import { play } from './play.ts';
import { isAction } from './projection.ts';
import type { Reason } from './reason.ts';
import type { State } from './state.ts';

export interface Offer {
  readonly move: Move;
  /** Why the move cannot be made now; null if it can. */
  readonly refusal: Reason | null;
  /** What it would bank or put in its box, or else what the turn would be worth after it. */
  readonly points: number;
  /** The name of the hand that it would score. */
  readonly hand?: string;
  /** Whether nothing but a roll can follow it, so that one press may stand for both. */
  readonly thenRoll: boolean;
}

export interface RollOffer {
  /** 0 if none may be rolled. */
  readonly dice: number;
  /** Present where the player may choose to roll as few as this. */
  readonly fewest?: number;
  /** Where dice differ, the kinds that are sure to be rolled. Any more are drawn from the `cup`. */
  readonly kinds?: readonly string[];
  readonly cup?: readonly string[];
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
  if (refusal) return { dice: 0, refusal };
  const [dice, fewest] = [diceToRoll(state), fewestToRoll(state)];
  const draw = state.program.kinds && drawOf(state, dice);
  const kinds = draw && { kinds: draw.sure, ...(state.program.cup && { cup: draw.cup }) };
  return { dice, refusal, ...(fewest && { fewest }), ...kinds };
}

export function keepOffer(state: State): KeepOffer | null {
  if (!hasKeepMove(state.program)) return null;
  if (state.winners || state.turn.phase !== 'rolled')
    return { choices: [], refusal: whyNot(state, { type: 'keep', faces: [] })! };
  const spent = rollsSpent(state);
  return {
    choices: offeredKeeps(state, spent).map(({ faces: dice, kinds }) => {
      const keep = keepOf(state, dice) ?? { dice, points: 0, parts: [] };
      return kinds ? { ...keep, dice, kinds } : keep;
    }),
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
  const hand = paid?.type === 'bank' && paid.hand && { hand: paid.hand };
  const thenRoll = isAction(move) && turn.phase === 'bound';
  return { move, refusal: null, points, ...hand, thenRoll };
}

export function offers(state: State): Offer[] {
  const { program } = state;
  const asked = askedOf(state);
  const actions = program.actions.filter(
    (action) => !answersQuestion(action) || isTimely(state, action),
  );
  return [
    ...decisions(program),
    // Numbers to say are too many to be offered one by one.
    ...(asked && !asked.words ? [] : answers(state)),
    ...buttonMoves(program),
    ...actions.map(({ name }): Move => ({ type: name })),
    ...(program.ending.whenCalled ? [{ type: 'end' } as const] : []),
  ].map((move) => offer(state, move));
}
