import type { Dice } from './dice.ts';
import type { HouseEvent, RESCUED } from './projection.ts';

/** Some of the kept dice, and the scoring line that paid for them. */
export interface Part {
  /** The line's left side: "full house". */
  readonly name: string;
  readonly dice: Dice;
  readonly points: number;
  readonly line: string;
  /** What its wild dice stood for, where any stood for another face. */
  readonly wildAs?: Dice;
}

/** What befell one player. */
export type Happening =
  /** Where dice differ, `kinds` has the kind of each. A shared roll is told once. */
  | { readonly type: 'roll'; readonly faces: Dice; readonly kinds?: readonly string[] }
  /** Without scoring lines `points` is 0 and `parts` is empty. */
  | {
      readonly type: 'keep';
      readonly faces: Dice;
      readonly kinds?: readonly string[];
      readonly points: number;
      readonly parts: readonly Part[];
      readonly turnPoints: number;
    }
  | { readonly type: 'farkle'; readonly lost: number; readonly line?: string }
  /** The turn, or what it earned, came to nothing without a farkle. */
  | {
      readonly type: 'nothing';
      readonly why: 'stuck' | 'past target' | 'written' | 'not qualified' | 'out' | 'no box';
      readonly lost: number;
    }
  /** Also a hand's score, and what a farkle pays. */
  | ({
      readonly type: 'bank';
      readonly points: number;
      readonly total: number;
      /** The name of the hand, with its `dice` and `line`. */
      readonly hand?: string;
      readonly dice?: Dice;
      readonly wildAs?: Dice;
      readonly line?: string;
    } & Readonly<Partial<typeof RESCUED>>)
  | {
      readonly type: 'box' | 'bonus';
      readonly name: string;
      /** Before they are multiplied by the column's `times`. */
      readonly points: number;
      readonly times?: number;
      readonly wildAs?: Dice;
      readonly line: string;
    }
  | { readonly type: 'cross out' | 'choose'; readonly name: string; readonly line: string }
  /** One of the rules' own counters, by a line or, with none, by `adjust`. */
  | {
      readonly type: 'counter';
      readonly name: string;
      readonly value: number;
      readonly change: number;
      readonly shared: boolean;
      readonly hidden: boolean;
      readonly line?: string;
    }
  | {
      readonly type: 'say';
      readonly name: string;
      readonly value: number;
      readonly word?: string;
      readonly line: string;
    }
  /** A line has changed the points at stake. `points` is signed. */
  | {
      readonly type: 'turn points';
      readonly points: number;
      readonly turnPoints: number;
      readonly line: string;
    }
  /** `reroll`: the roll does not count. `miss`: they will miss a turn. `claim`: `win the round`. */
  | { readonly type: 'go again' | 'reroll' | 'miss' | 'claim'; readonly line: string }
  | { readonly type: 'out'; readonly safe: boolean; readonly line: string }
  | { readonly type: 'shut'; readonly tiles: readonly number[] }
  /** By `adjust`. `change` is signed. */
  | { readonly type: 'tokens adjusted'; readonly change: number; readonly tokens: number }
  /** Those who have tied play again, to find who wins the round, loses it, or wins the game. */
  | {
      readonly type: 'play off';
      readonly for: 'winner' | 'loser' | 'game';
      readonly players: readonly string[];
    }
  /** They had no dice to roll, or else `missed` the turn. */
  | { readonly type: 'skip'; readonly missed?: boolean }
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
  /** A shared turn is told once, for the first who is in it. */
  | { readonly type: 'turn'; readonly round: number }
  /** Only where rounds have winners. `tied` names those who tied for it, if any did. */
  | {
      readonly type: 'round';
      readonly round: number;
      readonly winners: readonly string[];
      readonly tied: readonly string[];
      /** Only where losing a round means something. */
      readonly losers?: readonly string[];
    }
  | { readonly type: 'over'; readonly winners: readonly string[]; readonly line?: string }
  | { readonly type: 'hot dice' | 'stay' | 'join' | 'leave' | 'rejoin' }
  | HouseEvent;

/**
 * Something that a move brought about, and the rule `line` behind it where one is. `player` is the
 * one it befell, or else the one whose turn it was. The union is open: later releases may add to it.
 */
export type Event = Happening & { readonly player: string };
