// What a score pad may be told in place of the dice.
import { appraise } from './appraise.ts';
import type { Move } from './move.ts';
import { play } from './play.ts';
import type { Reason } from './reason.ts';
import { writableValues } from './sheet-view.ts';
import { seatOf, type State } from './state.ts';
import { traits } from './traits.ts';

/** A way for a turn to end, other than with its points. */
export type Outcome =
  | { readonly name: 'zero' | 'no score'; readonly move: Move }
  /** `dice` is set where some rule cares how many were rolled. */
  | { readonly name: 'farkle'; readonly move: Move; readonly dice?: number }
  /** A farkle after this action, which needs the points that were then at stake. */
  | { readonly name: 'farkle after'; readonly action: string; withPoints(points: number): Move };

export interface Writing {
  /** Absent where a turn is written in a box. */
  readonly amount?: {
    readonly mayBeNegative: boolean;
    /** What the turn has to reach, as the reason against the least of turns. */
    readonly least?: Reason & { readonly needed: number };
    /** Steps that suit the game: 50, 100, 500 and 1,000 where a single die pays 50. */
    readonly steps: readonly number[];
    /** The usual way for a turn to bring nothing. */
    readonly blank: Outcome;
  };
  /** The other ways. */
  readonly outcomes: readonly Outcome[];
}

/** Undefined where only the dice themselves can be told. */
export function writing(state: State): Writing | undefined {
  const { rules } = state;
  const { scoring, farkles, farkleDice } = traits(rules);
  if (scoring === 'none') return undefined;
  const farkle = (dice?: number): Outcome => ({
    name: 'farkle',
    move: dice ? { type: 'farkle', dice } : { type: 'farkle' },
    dice,
  });
  const outcomes = [...(farkles && scoring !== 'lines' ? [undefined] : []), ...farkleDice].map(
    farkle,
  );
  if (rules.banking.insurance)
    outcomes.push({
      name: 'farkle after',
      action: 'insure',
      withPoints: (insured) => ({ type: 'farkle', insured }),
    });
  if (scoring === 'sheet') return { outcomes };
  const one = play(state, { type: 'write', points: 1 });
  const unit = Math.min(...rules.sides.map((face) => appraise(rules, [face]).best || Infinity));
  const qualifies = rules.scoring.kind === 'hand' && rules.scoring.qualify.length;
  return {
    amount: {
      mayBeNegative: scoring !== 'lines',
      least: !one.ok && 'needed' in one.reason ? one.reason : undefined,
      steps: unit >= 10 && unit < Infinity ? [1, 2, 10, 20].map((n) => n * unit) : [1, 5, 10, 20],
      blank:
        scoring === 'lines'
          ? farkle()
          : { name: qualifies ? 'no score' : 'zero', move: { type: 'write', points: 0 } },
    },
    outcomes,
  };
}

/** One way to write in a box. */
export interface BoxWay {
  /** Absent for the ordinary way. */
  readonly name?: string;
  /** From the lowest up; absent where there are too many hands to tell. */
  readonly values?: readonly number[];
  withPoints(points: number): Move;
}

/** The ordinary way first, then any other that is open to the player now. */
export function boxWays(state: State, box: string): BoxWay[] {
  const jokers = writableValues(state, box, true);
  const ways: BoxWay[] = [
    {
      values: writableValues(state, box),
      withPoints: (points) => ({ type: 'write', points, box }),
    },
  ];
  if (jokers?.length !== 0)
    ways.push({
      name: 'joker',
      values: jokers,
      withPoints: (points) => ({ type: 'write', points, box, joker: true }),
    });
  return ways;
}

/** What can be corrected for this player, besides their total. */
export const corrections = (state: State, name: string): { name: string; move: Move }[] =>
  traits(state.rules).meld && !state.players[seatOf(state, name)]?.melded
    ? [{ name: 'melded', move: { type: 'adjust', name, melded: true } }]
    : [];
