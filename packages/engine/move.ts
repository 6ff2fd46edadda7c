import type { Dice } from './dice.ts';
import type { Question } from './reason.ts';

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

/**
 * A move's place in a record. One for the `table` is nobody's turn; an `answer` comes between turns;
 * a `written` one is a whole turn; and a turn played with dice `opens`, `goes on` and `closes`.
 */
export type Role = 'table' | 'answer' | 'written' | 'opens' | 'goes on' | 'closes';

const ROLES: Record<Move['type'], Role> = {
  adjust: 'table',
  join: 'table',
  leave: 'table',
  rejoin: 'table',
  end: 'table',
  knock: 'answer',
  'play on': 'answer',
  split: 'answer',
  ride: 'answer',
  write: 'written',
  farkle: 'written',
  piggyback: 'opens',
  roll: 'goes on',
  keep: 'goes on',
  insure: 'goes on',
  'take from': 'goes on',
  bank: 'closes',
  score: 'closes',
};

export const roleOf = ({ type }: Move): Role => ROLES[type];

const ANSWERS: Partial<Record<Move['type'], Question>> = {
  knock: 'knock',
  'play on': 'knock',
  split: 'tie',
  ride: 'tie',
  'take from': 'rival',
};

/** The question that a move answers, if it answers one. */
export const questionOf = ({ type }: Move): Question | undefined => ANSWERS[type];
