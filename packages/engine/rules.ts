import type { Amount } from './amount.ts';
import type { Condition } from './condition.ts';
import type { Dice, Face } from './dice.ts';
import type { Pattern } from './pattern.ts';

/**
 * A checked game: plain, immutable data with every default filled in. Each `line` is the canonical
 * text of the rule line that something came from, so that events and refusals can point to it.
 */
export interface Rules {
  readonly name: string;
  /** The canonical text, one statement an entry, with `based on` worked out. */
  readonly lines: readonly string[];
  readonly notes: readonly string[];
  readonly examples: readonly Example[];
  readonly farkleWord: string;
  readonly players: { readonly min: number; readonly max?: number };
  readonly dice: number;
  /** One entry for each side of a die, so a face may repeat. */
  readonly sides: Dice;
  /** The most rolls in a turn; absent for any number. */
  readonly rolls?: number;
  readonly onePerToken: boolean;
  /** How many each player starts with; 0 in a game without tokens. */
  readonly tokens: number;
  readonly negativeTotals: boolean;
  readonly keeping: Keeping;
  readonly scoring: Scoring;
  readonly banking: Banking;
  /** In firing order: `for each` lines, the file's `when` lines, `greedy`, `buck up`. */
  readonly triggers: readonly Trigger[];
  readonly rounds: Rounds;
  readonly ending: Ending;
}

export interface Example {
  readonly dice: Dice;
  readonly box?: string;
  readonly points: number | 'farkle';
}

export type Keeping =
  | 'scoring dice'
  | 'all scoring dice'
  | 'at least one die'
  | 'exactly one die'
  | 'any dice'
  | 'nothing';

export type Scoring = LineScoring | HandScoring | SheetScoring | { readonly kind: 'none' };

export interface LineScoring {
  readonly kind: 'lines';
  readonly lines: readonly ScoringLine[];
}

export interface ScoringLine {
  /** The canonical left side: "full house", "5s". */
  readonly name: string;
  readonly pattern: Pattern;
  readonly amount: Amount;
  readonly line: string;
}

export interface HandScoring {
  readonly kind: 'hand';
  readonly amount: Amount;
  /** Empty where every hand qualifies. */
  readonly qualify: Dice;
  /** `6 then 5 then 4` rather than `1 and 4`. */
  readonly inOrder: boolean;
  readonly line: string;
}

export interface SheetScoring {
  readonly kind: 'sheet';
  readonly boxes: readonly Box[];
  readonly sections: readonly Section[];
  readonly bonuses: readonly Bonus[];
  /** Absent without a joker box, and with `joker: off`. `box` is an index into `boxes`. */
  readonly joker?: { readonly box: number; readonly forced: boolean; readonly bonus: number };
}

export interface Box {
  readonly name: string;
  /** The best counts. An option without a pattern takes any hand. */
  readonly options: readonly { readonly pattern?: Pattern; readonly amount: Amount }[];
  readonly line: string;
}

/** `first` and `last` are indexes into the boxes, both included. */
export interface Section {
  readonly name: string;
  readonly first: number;
  readonly last: number;
}

export interface Bonus {
  readonly name: string;
  readonly points: number;
  /** An index into the sections. */
  readonly section: number;
  readonly reaches: number;
  readonly line: string;
}

/** Without scoring lines: no guards, `optional` hot dice, no insurance and no piggyback. */
export interface Banking {
  readonly guards: readonly Guard[];
  readonly hotDice: 'optional' | 'forced' | 'off';
  readonly insurance: boolean;
  readonly piggyback: 'off' | 'on' | 'once melded';
}

/** `more than 500` is `least: 501`. `ahead` is what `last round: roll until ahead` compiles to. */
export type Guard = { readonly line: string } & (
  | { readonly kind: 'meld' | 'minimum'; readonly least: number }
  | { readonly kind: 'condition'; readonly condition: Condition }
  | { readonly kind: 'ahead' }
);

export interface Trigger {
  readonly on: Occasion;
  /** `3 times in a row`. */
  readonly inARow?: number;
  /** `3 or more times`. */
  readonly fromTime?: number;
  readonly effects: readonly Effect[];
  /** For a toggle, its own line: `greedy: on`. */
  readonly line: string;
}

export type Occasion =
  | { readonly kind: 'each'; readonly face: Face }
  | { readonly kind: 'roll' | 'finish'; readonly pattern: Pattern }
  | { readonly kind: 'farkle'; readonly dice?: number }
  | { readonly kind: 'hot dice' | 'fail to qualify' | 'land' };

export type Effect =
  | { readonly kind: 'gain' | 'lose'; readonly amount: Amount }
  | {
      readonly kind:
        | 'lose all'
        | 'farkle'
        | 'win'
        | 'send back'
        | 'pass left'
        | 'pass right'
        | 'feed kitty'
        | 'take token'
        | 'take kitty';
    };

export interface Rounds {
  readonly starter: 'first seat' | 'next player' | 'last winner';
  /** Present only where `winner`, `ante` or `round starter` needs rounds to have a winner. */
  readonly winner?: 'highest score' | 'lowest score';
  readonly tied: 'nobody wins' | 'shared' | 'split or ride';
  /** 0 for none. */
  readonly ante: number;
}

export interface Ending {
  readonly winner:
    | 'highest total'
    | 'lowest total'
    | 'most rounds won'
    | 'most tokens'
    | 'last player with tokens'
    | 'holder of the last token';
  /** `first to win 3 rounds` is `most rounds won` with this set. */
  readonly roundsToWin?: number;
  readonly rounds?: number | 'until called';
  readonly target?: Target;
  readonly tie: 'first to get there' | 'shared';
}

export interface Target {
  /** The least total that reaches it: `more than 10,000` is 10001. */
  readonly points: number;
  readonly exact: boolean;
  readonly knock: 'automatic' | 'optional';
  readonly lastRound:
    | 'one turn each'
    | 'roll until ahead'
    | 'one roll each'
    | 'finish the round'
    | 'none'
    | 'until the lead holds';
}

export type Program = Rules;
