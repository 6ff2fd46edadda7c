// The ways in which a Program makes points of dice.
import type { Dice } from './dice.ts';
import type { Amount, Expression } from './expression.ts';
import type { Pattern } from './pattern.ts';
import type { Guard } from './program.ts';
import type { ClaimName, ExtraName } from './projection.ts';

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
  /** While it holds, every box pays as if its pattern were in the hand. */
  readonly asIfMatched?: Expression;
  readonly extras: readonly Extra[];
  readonly claims: readonly Claim[];
}

/** Points that come on top of a box, worked out before it is filled. */
export interface Extra {
  /** The event that tells of it, and the counter of all that it has paid. */
  readonly name: ExtraName;
  /** The name of the box under which the sheet lists it. */
  readonly box: string;
  readonly amount: Expression;
}

/** A hand that a scorekeeper may name when writing in a box, since the sheet treats it apart. */
export interface Claim {
  readonly name: ClaimName;
  readonly pattern: Pattern;
  readonly guards: readonly Guard[];
}

export interface Box {
  readonly name: string;
  /** The best counts. An option without a pattern takes any hand. */
  readonly options: readonly { readonly pattern?: Pattern; readonly amount: Amount }[];
  /** Whether the hand may go here, if the box is open; absent for always. */
  readonly takes?: Expression;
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

export const linesOf = (scoring: Scoring): readonly ScoringLine[] =>
  scoring.kind === 'lines' ? scoring.lines : [];

export const qualifiersOf = (scoring: Scoring): Dice =>
  scoring.kind === 'hand' ? scoring.qualify : [];
