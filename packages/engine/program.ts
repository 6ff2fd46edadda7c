// What rule text compiles to: plain, immutable data, with no loops and no effect that fires a rule.
import type { Dice, Face } from './dice.ts';
import type { Expression } from './expression.ts';
import type { Pattern } from './pattern.ts';
import type { Announcement, Badge, HouseMove, Question, RefusalCode } from './projection.ts';
import type { Scoring } from './scoring.ts';

/** Each `line` is the canonical text that something came from, for events and refusals to quote. */
export interface Program {
  readonly name: string;
  /** The canonical text, one statement an entry. */
  readonly lines: readonly string[];
  readonly farkleWord: string;
  readonly players: { readonly min: number; readonly max?: number };
  readonly dice: number;
  /** One entry for each side of a die, so a face may repeat. */
  readonly sides: Dice;
  /** How many of the dice a turn has; absent for all. With none, the player is passed over. */
  readonly diceToRoll?: Expression;
  /** The most rolls in a turn; absent for any number. */
  readonly rolls?: number;
  /** Takes the place of `rolls` in a turn for which it is not 0. */
  readonly fewerRolls?: Expression;
  /** Whether dice that have all scored may be picked up and rolled again. */
  readonly hotDice: boolean;
  /** How many each player starts with; 0 in a game without tokens. */
  readonly tokens: number;
  readonly negativeTotals: boolean;
  readonly keeping: Keeping;
  readonly scoring: Scoring;
  readonly counters: readonly Counter[];
  /** What a bank of the turn's points has to pass, whether rolled or written. */
  readonly bankGuards: readonly Guard[];
  readonly actions: readonly Action[];
  /** In firing order. */
  readonly rules: readonly Rule[];
  readonly rounds: Rounds;
  readonly ending: Ending;
  /** The highest wins. Each breaks the ties of the one before, and a tie that is left is shared. */
  readonly ranking: readonly Expression[];
  /** No total may pass an exact one, and whatever lands on it may be banked. */
  readonly target?: { readonly points: number; readonly exact: boolean };
  readonly board: Board;
}

export type Keeping =
  | 'scoring dice'
  | 'all scoring dice'
  | 'at least one die'
  | 'exactly one die'
  | 'any dice'
  | 'nothing';

/** A whole number that starts at 0: one for each player or, if `shared`, one for the table. */
export interface Counter {
  readonly name: string;
  readonly shared?: boolean;
  /** A player's goes back to 0 as their turn comes. */
  readonly eachTurn?: boolean;
}

/** A reason, whose `numbers` are worked out when it is given. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly numbers?: Readonly<Record<string, Expression>>;
  readonly line?: string;
  readonly name?: string;
}

export type Guard =
  /** One that reads the dice is not held against a written turn. */
  | { readonly kind: 'test'; readonly holds: Expression; readonly refusal: Refusal }
  | { readonly kind: 'may roll' }
  /** Its reason is given `because` of what stands against that bank. */
  | { readonly kind: 'may bank'; readonly points: Expression; readonly refusal: Refusal };

/** A move that the rules add to rolling, keeping and stopping. */
export interface Action {
  readonly name: HouseMove['type'];
  /** One that answers no question binds the player to roll. */
  readonly offered: 'before rolling' | 'between rolls' | Question;
  /** The reason against it at any other time, where there is a better one than what is due. */
  readonly untimely?: Refusal;
  readonly guards: readonly Guard[];
  readonly effects: readonly Effect[];
  readonly line?: string;
}

/** What a rule line can wait for. */
export type Occasion =
  | { readonly kind: 'each'; readonly face: Face }
  | { readonly kind: 'roll' | 'finish'; readonly pattern: Pattern }
  | { readonly kind: 'farkle'; readonly dice?: number }
  | { readonly kind: 'hot dice' | 'fail to qualify' | 'land' };

/** The other moments at which rules fire. Only at `turn over` and `tie` may one ask a question. */
export type Moment =
  /** For every player, at the round's first move. */
  | 'round begins'
  | 'turn begins'
  | 'keep'
  /** The player chooses to bank, and their dice are still on the table. */
  | 'stop'
  /** A farkle is about to take the turn's points. */
  | 'spoil'
  /** Points have been banked, in whatever way. */
  | 'bank'
  | 'turn over'
  | 'passed over'
  /** For the first of those who have tied for a round. */
  | 'tie'
  | 'round won'
  | 'game won';

/** The conditions and amounts of all that fire together are worked out before any takes effect. */
export interface Rule {
  readonly on: Occasion | { readonly kind: Moment };
  /** The counter of how often its event has happened, which is what `times` reads. */
  readonly tally?: string;
  readonly if?: Expression;
  readonly effects: readonly Effect[];
  readonly line?: string;
}

/** `a rival` is picked by the player, among those who have a token. */
export type Holder = 'you' | 'next player' | 'previous player' | 'a rival' | 'kitty';

export type Effect =
  /** Changes the total. A gain that would pass an exact target counts for nothing. */
  | { readonly kind: 'add' | 'subtract'; readonly amount: Expression }
  /** Brings a total that is above 0 down to it. */
  | { readonly kind: 'wipe' }
  /** Each rival landed on undoes their latest change not yet undone. */
  | { readonly kind: 'send back' }
  | { readonly kind: 'set'; readonly counter: string; readonly amount: Expression }
  | { readonly kind: 'set turn points' | 'set dice left'; readonly amount: Expression }
  /** As many move as are there; with no `amount`, all. */
  | {
      readonly kind: 'move tokens';
      readonly from: Holder;
      readonly to: Holder;
      readonly amount?: Expression;
    }
  /** The game waits for one of the actions that answer it. */
  | { readonly kind: 'ask'; readonly question: Question }
  /** Tells an event, with the `amount` as its `turnPoints`. */
  | { readonly kind: 'announce'; readonly event: Announcement; readonly amount?: Expression }
  /** `rescue` has a farkle bank the turn's points. */
  | { readonly kind: 'farkle' | 'rescue' | 'win' };

export interface Rounds {
  readonly starter: 'first seat' | 'next player' | 'last winner';
  /** The highest wins, of those who have a round score. Absent where rounds have no winner. */
  readonly ranking?: Expression;
  /** Whether those who tie each win. */
  readonly shared?: Expression;
}

/** The game ends when one of these holds, or when nobody has a turn coming. */
export interface Ending {
  /** Looked at between any two effects. */
  readonly atOnce?: Expression;
  readonly afterTurn?: Expression;
  readonly afterRound?: Expression;
  /** Whether a player has a turn coming; absent for always. */
  readonly hasTurn?: Expression;
  /** Whether the players may `end` it after a round. */
  readonly whenCalled?: boolean;
}

export type Measure = 'total' | 'tokens' | 'roundsWon';

/** What is shown of a game, beyond what follows from the rest. It has no bearing on play. */
export interface Board {
  readonly measure: Measure;
  readonly lowestWins: boolean;
  readonly mostRounds?: number;
  /** How much of the measure players race to. */
  readonly goal?: number;
  readonly badges: readonly {
    readonly name: Badge;
    readonly if: Expression;
    readonly shared?: boolean;
  }[];
}
