import type { Asked } from './asking.ts';
import type { Dice, Face } from './dice.ts';
import type { Move } from './move.ts';
import type { ClaimName, HouseReason, Question } from './projection.ts';

/** Why a move, or a list of players, is refused. The union is open: later releases may add to it. */
export type Reason =
  /** Something else has to be done first. */
  | { readonly code: 'not-now'; readonly due: Due }
  /** These rules never allow the move. */
  | { readonly code: 'not-in-game'; readonly move: Move['type'] | ClaimName }
  /** With `fewest`, any number from that up to `needed` would do. */
  | {
      readonly code: 'dice-count';
      readonly needed: number;
      readonly given: number;
      readonly fewest?: number;
    }
  /** Where dice differ: more than one choice of kinds can show this. */
  | { readonly code: 'which-kinds'; readonly dice: Dice }
  /** None can. A `kind` may have no such `face`, or only so many dice `left`. */
  | {
      readonly code: 'wrong-kinds';
      readonly dice: Dice;
      readonly kind?: string;
      readonly face?: Face;
      readonly left?: number;
      /** The kinds that the roll has to include. */
      readonly kinds?: readonly string[];
    }
  | { readonly code: 'tile-sum'; readonly needed: number; readonly given: number }
  | { readonly code: 'tile-not-open'; readonly tile: number }
  | ({ readonly code: 'not-an-answer' } & Asked)
  /** The button's condition does not hold. */
  | { readonly code: 'not-offered'; readonly name: string; readonly line: string }
  /** Its column wants `next` filled first. */
  | { readonly code: 'box-order'; readonly name: string; readonly next: string }
  | { readonly code: 'no-such-face'; readonly face: Face }
  | { readonly code: 'not-rolled' | 'keep-more' | 'hold-order'; readonly dice: Dice }
  | {
      readonly code: 'not-scoring';
      /** The fewest picked dice that are left over when the others are split into patterns. */
      readonly dice: Dice;
      /** Where dice of those faces do score in this roll: the fullest keeps that have one. */
      readonly keeps?: readonly Dice[];
      /** Whether some do so among the picked dice, so that no die is at fault by itself. */
      readonly together?: boolean;
      /** The line that the picked dice would match if two of its groups could share a face. */
      readonly nearly?: string;
    }
  | { readonly code: 'past-target'; readonly target: number }
  | {
      readonly code:
        | 'no-such-box'
        | 'box-filled'
        | 'no-such-player'
        | 'not-away'
        | 'no-token'
        | 'same-name'
        | 'not-a-rival'
        | 'no-such-counter'
        | 'no-such-button'
        | 'chosen';
      readonly name: string;
    }
  | { readonly code: 'box-value'; readonly name: string; readonly points: number }
  | { readonly code: 'too-few-players' | 'too-many-players' | 'long-name'; readonly limit: number }
  | {
      readonly code:
        | 'game-over'
        | 'no-rolls-left'
        | 'no-dice-left'
        | 'keep-some'
        | 'keep-one'
        | 'keep-all'
        | 'dice-unkept'
        | 'needs-box'
        | 'mid-turn'
        | 'mid-round'
        | 'no-name'
        | 'bad-number'
        | 'too-large'
        | 'bad-move';
    }
  | HouseReason;

/** What the game is waiting for. `decide` is "roll again or stop". */
export type Due = 'roll' | 'keep' | 'shut' | 'decide' | Question;
