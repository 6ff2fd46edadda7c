import type { Dice } from './dice.ts';

/** A move of the game record. The union is open: later releases may add to it. */
export type Move =
  | { readonly type: 'roll' | 'keep'; readonly faces: Dice }
  | { readonly type: 'bank' }
  | { readonly type: 'insure' | 'piggyback' | 'knock' | 'play on' | 'split' | 'ride' | 'end' }
  | { readonly type: 'score'; readonly box: string }
  | { readonly type: 'take from' | 'join' | 'leave' | 'rejoin'; readonly name: string }
  | {
      readonly type: 'write';
      readonly points: number;
      readonly box?: string;
      readonly joker?: boolean;
    }
  | { readonly type: 'farkle'; readonly dice?: number; readonly insured?: number }
  | {
      readonly type: 'adjust';
      readonly name: string;
      readonly points?: number;
      readonly melded?: boolean;
    };

/** What the player whose turn it is may do next. Moves told to a score pad are not listed. */
export interface Prompt {
  readonly over: boolean;
  /** How many dice may be rolled now; 0 if none may. */
  readonly roll: number;
  /** Every other legal move. */
  readonly moves: readonly Move[];
}
