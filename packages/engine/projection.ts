// The names that records and programs have been promised for house rules. The compiler puts them
// into a Program, and the rest of the engine only carries them.
import type { Move } from './move.ts';
import type { Reason } from './reason.ts';

/** The moves that are a Program's actions. */
export interface HouseMove {
  readonly type: 'insure' | 'piggyback' | 'knock' | 'play on' | 'split' | 'ride';
}

/** `rival` and `say` are the engine's own, and are answered by `pick` or `take from`, and by `say`. */
export type Question = 'rival' | 'say' | 'knock' | 'tie';

/** Each action's place in a turn, or the question that it answers. */
export const ACTIONS: Record<HouseMove['type'], 'opens' | 'goes on' | Question> = {
  insure: 'goes on',
  piggyback: 'opens',
  knock: 'knock',
  'play on': 'knock',
  split: 'tie',
  ride: 'tie',
};

export const isAction = (move: Move): move is HouseMove =>
  typeof ACTIONS[move.type as HouseMove['type']] === 'string';

export type ExtraName = 'joker bonus';
export type ClaimName = 'joker';

export type HouseEvent =
  | { readonly type: 'insure' | 'piggyback'; readonly turnPoints: number }
  | { readonly type: 'meld' | 'knock' | 'play on' }
  | { readonly type: ExtraName; readonly points: number };

export type Announcement = Exclude<HouseEvent['type'], ExtraName>;

/** Marks the `bank` event of the points that a farkle pays. */
export const RESCUED = { insured: true };

export type HouseReason =
  | {
      readonly code: 'meld' | 'minimum' | 'ahead';
      readonly needed: number;
      readonly points: number;
    }
  | { readonly code: 'condition' | 'roll-condition' | 'keep-condition'; readonly line: string }
  /** The half that insurance would pay could not be banked. */
  | { readonly code: 'uninsurable'; readonly because: Reason }
  | { readonly code: 'joker-box-open'; readonly name: string }
  | { readonly code: 'joker-forced'; readonly boxes: readonly string[] }
  | { readonly code: 'hot-dice-forced' | 'not-hot' | 'no-piggyback' | 'not-melded' };

export type RefusalCode = HouseReason['code'] | 'past-target';

/** Against an open box that does not take the hand. */
export const onlyIn = (boxes: readonly string[]): Reason => ({ code: 'joker-forced', boxes });

/** Something that the rules say of a player or of the table. The union is open. */
export type Badge = 'not melded' | 'knocked' | 'chasing' | 'last round';

/** What a turn that is told to a score pad may add to its move. */
export interface Told {
  readonly farkle: { readonly insured?: number };
  readonly write: { readonly joker?: boolean };
  readonly adjust: { readonly melded?: boolean };
}

/** A written farkle may follow this action, taken with hot dice. It gives the points left after that. */
export const BEFORE_FARKLE = {
  action: 'insure',
  word: 'insured',
  points: ({ insured }: Told['farkle']): number | undefined => insured,
  pointsBefore: ({ insured }: Told['farkle']): number | undefined => insured && 2 * insured,
  move: (insured: number): Move => ({ type: 'farkle', insured }),
} as const;

/** `adjust` may set this counter, which takes the badge away. */
export const CORRECTION = { counter: 'melded', event: 'meld', badge: 'not melded' } as const;

export const CLAIM: ClaimName = 'joker';
