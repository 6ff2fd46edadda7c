// What rule text compiles to: plain, immutable data, with no loops and no effect that fires a rule.
import type { Dice, Face, FaceValues } from './dice.ts';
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
  /** One entry for each side of a die, so a face may repeat. With `kinds`, each face of any, once. */
  readonly sides: Dice;
  /** One for each of the `sides`; absent for fair dice. */
  readonly weights?: readonly number[];
  readonly values?: FaceValues;
  /** The face that the patterns of `scoring` let stand for others. */
  readonly wild?: Face;
  /** Present where the dice differ. */
  readonly kinds?: readonly DieKind[];
  /** Whether the `kinds` are in a cup, from which each roll is made up to `dice`. */
  readonly cup?: boolean;
  /** How many of the dice a go has; absent for all. With none, the player is passed over. */
  readonly diceToRoll?: Expression;
  /** Lets the player choose to roll as few as this. */
  readonly fewestDice?: Expression;
  /** The most rolls in a go; absent for any number. */
  readonly rolls?: number | Expression;
  /** Takes the place of `rolls` in a go for which it is not 0. */
  readonly fewerRolls?: Expression;
  /** Whether dice that have all scored may be picked up and rolled again. */
  readonly hotDice: boolean;
  /** Whether a roll with nothing to keep leaves the player free to roll or stop. */
  readonly noFarkles?: boolean;
  /** Whether a round is one turn, whose every roll counts for all who are still in it. */
  readonly together?: boolean;
  /** Those that are open as a go starts. */
  readonly tiles?: readonly number[];
  /** How many each player starts with. */
  readonly tokens: number;
  /** How many the kitty starts with. */
  readonly kitty?: number;
  readonly negativeTotals: boolean;
  readonly keeping: Keeping;
  readonly scoring: Scoring;
  readonly counters: readonly Counter[];
  /** What a bank of the go's points has to pass, whether rolled or written. */
  readonly bankGuards: readonly Guard[];
  /** What any roll of a go but its first has to pass. */
  readonly rollGuards: readonly Guard[];
  /** What the dice that are being kept, or held for a roll, have to pass. */
  readonly keepGuards: readonly Guard[];
  readonly actions: readonly Action[];
  /** In firing order. */
  readonly rules: readonly Rule[];
  readonly rounds: Rounds;
  readonly ending: Ending;
  /** The highest wins. Each breaks the ties of the one before, and a tie that is left is shared. */
  readonly ranking: readonly Expression[];
  /** No total may pass an exact one, and whatever lands on it may be banked. */
  readonly target?: { readonly points: number | Expression; readonly exact: boolean };
  readonly board: Board;
}

export interface DieKind {
  readonly name: string;
  readonly sides: Dice;
  readonly weights?: readonly number[];
  /** How many there are in the set, or in the cup. */
  readonly count: number;
}

export type Keeping =
  | 'scoring dice'
  | 'all scoring dice'
  | 'at least one die'
  | 'exactly one die'
  | 'any dice'
  | 'all or none'
  | 'nothing';

/** A whole number: one for each player or, if `shared`, one for the table. */
export interface Counter {
  readonly name: string;
  readonly shared?: boolean;
  /** 0 if absent. */
  readonly start?: number;
  /** When it goes back to its start. */
  readonly each?: 'go' | 'turn' | 'round';
  /** Its name in the rules. One without is a house rule's own, and is told to nobody. */
  readonly label?: string;
  readonly hidden?: boolean;
  /** What players say for 1, 2 and so on, where they are asked for it in words. */
  readonly words?: readonly string[];
  /** Whether it, and not the total, is what `since` tells of. */
  readonly ranks?: boolean;
}

/** A reason, whose `numbers` are worked out when it is given. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly numbers?: Readonly<Record<string, Expression>>;
  readonly line?: string;
  readonly name?: string;
}

export type Guard =
  /** One that needs the dice is not held against a written go. */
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

/** What a rule line can wait for. None fires for a player who is out. */
export type Occasion =
  | { readonly kind: 'each'; readonly face: Face }
  | { readonly kind: 'roll' | 'keep' | 'finish'; readonly pattern: Pattern }
  | { readonly kind: 'each die' | 'roll' | 'keep' }
  | { readonly kind: 'farkle'; readonly dice?: number }
  /** `box` is for that box in any column. */
  | { readonly kind: 'score'; readonly box?: string }
  /** The player chooses it. It is offered only while the rule's condition holds. */
  | { readonly kind: 'button'; readonly name: string }
  | { readonly kind: 'hot dice' | 'fail to qualify' | 'land' | 'turn starts' | 'turn ends' }
  | { readonly kind: 'win round' | 'lose round' | 'game ends' };

/** The other moments at which rules fire. Only at `turn over` and `tie` may one ask a question. */
export type Moment =
  /** For every player in the round, at its first move. */
  | 'round begins'
  /** At a go's first move. */
  | 'go begins'
  /** Scoring dice have been kept. */
  | 'kept'
  /** The player chooses to bank, and their dice are still on the table. */
  | 'stop'
  /** A farkle is about to take the go's points. */
  | 'spoil'
  /** Points have been banked, in whatever way. */
  | 'bank'
  | 'go over'
  | 'turn over'
  | 'passed over'
  /** For the first of those who have tied for a round. */
  | 'tie'
  | 'round won'
  /** Those who have tied for the game are about to play on. */
  | 'overtime'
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

/** Some of those who are still in. `a rival` is picked by the player. */
export type Who =
  | 'next player'
  | 'previous player'
  | 'a rival'
  /** Every rival for whom it holds, from the player's left round. */
  | { readonly rivals: Expression };

export type Holder = 'you' | 'kitty' | Who;

/** With `who`, it happens to them, but its amounts are still worked out for the player. */
export type Effect = { readonly who?: Who } & (
  | /** Changes the total. A gain that would pass an exact target counts for nothing. */
    { readonly kind: 'add' | 'subtract'; readonly amount: Expression }
    /** Brings a total that is above 0 down to it. */
  | { readonly kind: 'wipe' }
  /** Each rival landed on undoes their latest change not yet undone. */
  | { readonly kind: 'send back' }
  | { readonly kind: 'set' | 'add to'; readonly counter: string; readonly amount: Expression }
  | {
      readonly kind: 'set turn points' | 'add turn points' | 'set dice left';
      readonly amount: Expression;
    }
  /** As many move as are there; with no `amount`, all. One of the holders is `you`. */
  | {
      readonly kind: 'move tokens';
      readonly from: Holder;
      readonly to: Holder;
      readonly amount?: Expression;
    }
  /** The game waits for one of the actions that answer it. */
  | { readonly kind: 'ask'; readonly question: Question }
  /** The player says a number from `amount` to `upTo`, or the word for one, and it is set. */
  | {
      readonly kind: 'ask for';
      readonly counter: string;
      readonly amount: Expression;
      readonly upTo: Expression;
      readonly words?: readonly string[];
    }
  /** Tells an event, with the `amount` as its `turnPoints`. */
  | { readonly kind: 'announce'; readonly event: Announcement; readonly amount?: Expression }
  /** `rescue` has a farkle bank the go's points. */
  | { readonly kind: 'farkle' | 'rescue' | 'win' }
  /** `reroll` is "the roll does not count". */
  | { readonly kind: 'go again' | 'reroll' | 'miss' | 'cross out' }
  | { readonly kind: 'go out' | 'go out safe' | 'win round' }
);

export interface Rounds {
  readonly starter: 'first seat' | 'next player' | 'last winner' | 'last loser';
  /** The highest wins, of those who have a round score. Absent where rounds have no winner. */
  readonly ranking?: Expression;
  /** Whether those who tie each win. */
  readonly shared?: Expression;
  /** Whether turns go round until a rule says who has won. */
  readonly untilWon?: boolean;
  /** Whether those who tie for first, or for last, play the round again. */
  readonly winnersPlayOff?: boolean;
  readonly losersPlayOff?: boolean;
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
  /** Where it holds at the end, the leader has won, and nothing more happens first. */
  readonly outright?: Expression;
  /** Whether those who tie for the game play further rounds. */
  readonly overtime?: boolean;
}

export type Measure = 'total' | 'tokens' | 'roundsWon';

/** What is shown of a game, beyond what follows from the rest. It has no bearing on play. */
export interface Board {
  readonly measure: Measure;
  /** The label of a counter that takes the measure's place. */
  readonly counter?: string;
  /** Whether nothing is measured, since all who are still in are level. */
  readonly lastIn?: boolean;
  readonly lowestWins: boolean;
  /** Whether a hand's amount does nothing but rank it, so that players need only its name. */
  readonly ranksOnly?: boolean;
  readonly mostRounds?: number;
  /** How much of the measure players race to, where that is fixed. */
  readonly goal?: number;
  readonly badges: readonly {
    readonly name: Badge;
    readonly if: Expression;
    readonly shared?: boolean;
  }[];
}
