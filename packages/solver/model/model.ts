import type { SheetScoring } from '../../engine/index.ts';
import type { Kind, Rules } from '../../language/index.ts';
import type { Reaction } from './reactions.ts';

/** What a game means to the tuned solvers, whatever lines gave it. */
export interface Model {
  /** For the engine, and for the dice, the keeping and the scoring, which are solved as they stand. */
  readonly rules: Rules;
  /** The line of the canonical text that gives a setting, or else the setting's name. */
  readonly lineOf: (setting: Kind) => string;
  /** 1 where a player wants many points from a turn, -1 where few. */
  readonly sign: 1 | -1;
  /** The least that a total can be. */
  readonly floor: number;
  /** Whether a player may have fewer than all the dice. */
  readonly shortHanded: boolean;
  readonly banking: Banking;
  readonly gamble: Gamble | undefined;
  /** The line by which a turn may begin with another's points. */
  readonly carryOver: string | undefined;
  /** In the order in which they fire. */
  readonly reactions: readonly Reaction[];
  readonly sheet: Sheet | undefined;
  readonly rounds: Rounds;
  readonly ending: Ending;
}

/** The engine judges every bank. This is what lets a solver ask it less often. */
export interface Banking {
  /** The highest of the least amounts that a bank may have to be. */
  readonly threshold: number;
  /** The line that asks more of a player who is not yet on the board. */
  readonly entry: string | undefined;
  /** Whether more points may be refused where fewer would do. */
  readonly conditional: boolean;
  /** A line that looks at the player's total. */
  readonly onTotal: string | undefined;
  /** Whether a player who has kept all the dice may roll them again, or must. */
  readonly hotDice: 'optional' | 'forced' | 'off';
}

/** On offer with hot dice: the turn's points become others, which a farkle on the next roll pays. */
export interface Gamble {
  readonly line: string;
  readonly points: (points: number) => number;
}

export interface Sheet extends SheetScoring {
  readonly rules: Rules;
  /** Once this box is filled, a hand that fits it is wild. `bound` narrows the boxes that it may go in. */
  readonly wild?: { readonly box: number; readonly bound: boolean; readonly bonus: number };
}

export interface Rounds {
  /** Whether the first seat begins every round. */
  readonly inOrder: boolean;
  readonly haveWinners: boolean;
  /** Whether players who tie for a round have a choice to make. */
  readonly askOnTies: boolean;
  /** Whether winning one takes tokens out of the kitty. */
  readonly payKitty: boolean;
}

export interface Ending {
  /** What decides the game. */
  readonly by: 'total' | 'roundsWon' | 'tokens';
  readonly rounds: number | 'until called' | undefined;
  readonly target: Target | undefined;
  readonly sharesTies: boolean;
}

export interface Target extends LastRound {
  /** The least total that reaches it. */
  readonly points: number;
  readonly exact: boolean;
  /** Whether a player who reaches it may choose to play on. */
  readonly optional: boolean;
}

export interface LastRound {
  /** Who has a turn once the target is reached. `again` is everyone, and anew after each new lead. */
  readonly chasers: 'nobody' | 'everyone' | 'yet to play' | 'again';
  /** The most rolls of such a turn, if not as usual. */
  readonly rolls?: number;
  /** Whether such a turn may bank only a lead. */
  readonly mustLead?: boolean;
}
