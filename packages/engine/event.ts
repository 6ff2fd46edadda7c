import type { Dice } from './dice.ts';
import type { HouseEvent, RESCUED } from './projection.ts';

/** Some of the kept dice, and the scoring line that paid for them. */
export interface Part {
  /** The line's left side: "full house". */
  readonly name: string;
  readonly dice: Dice;
  readonly points: number;
  readonly line: string;
}

/** What befell one player. */
export type Happening =
  | { readonly type: 'roll'; readonly faces: Dice }
  /** Without scoring lines `points` is 0 and `parts` is empty. */
  | {
      readonly type: 'keep';
      readonly faces: Dice;
      readonly points: number;
      readonly parts: readonly Part[];
      readonly turnPoints: number;
    }
  | { readonly type: 'farkle'; readonly lost: number; readonly line?: string }
  /** The turn, or what it earned, came to nothing without a farkle. */
  | {
      readonly type: 'nothing';
      readonly why: 'stuck' | 'past target' | 'written' | 'not qualified';
      readonly lost: number;
    }
  /** Also a hand's score, and what a farkle pays. */
  | ({
      readonly type: 'bank';
      readonly points: number;
      readonly total: number;
      readonly line?: string;
    } & Readonly<Partial<typeof RESCUED>>)
  | {
      readonly type: 'box' | 'bonus';
      readonly name: string;
      readonly points: number;
      readonly line: string;
    }
  /** By a `when` or `for each` line, or, with no line, by `adjust`. `points` is signed. */
  | {
      readonly type: 'change';
      readonly points: number;
      readonly total: number;
      readonly line?: string;
    }
  /** `from` and `to` are names, or null for the kitty. */
  | {
      readonly type: 'tokens';
      readonly from: string | null;
      readonly to: string | null;
      readonly count: number;
      readonly line?: string;
    }
  /** `points` is what the turn banked, leaving out `change` events. */
  | {
      readonly type: 'turn end';
      readonly round: number;
      readonly points: number;
      readonly total: number;
    }
  | { readonly type: 'turn'; readonly round: number }
  /** Only where rounds have winners. `tied` names those who tied for it, if any did. */
  | {
      readonly type: 'round';
      readonly round: number;
      readonly winners: readonly string[];
      readonly tied: readonly string[];
    }
  | { readonly type: 'over'; readonly winners: readonly string[]; readonly line?: string }
  | { readonly type: 'hot dice' | 'skip' | 'join' | 'leave' | 'rejoin' }
  | HouseEvent;

/**
 * Something that a move brought about, and the rule `line` behind it where one is. `player` is the
 * one it befell, or else the one whose turn it was. The union is open: later releases may add to it.
 */
export type Event = Happening & { readonly player: string };
