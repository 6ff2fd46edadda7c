// The ways in which a Program makes points of dice.
import type { Dice } from './dice.ts';
import type { Expression } from './expression.ts';
import type { Pattern } from './pattern.ts';
import type { Guard } from './program.ts';
import type { ClaimName, ExtraName } from './projection.ts';

import { isOpen, type Filled } from './state.ts';

export type Scoring = LineScoring | HandScoring | SheetScoring | { readonly kind: 'none' };

export interface LineScoring {
  readonly kind: 'lines';
  readonly lines: readonly ScoringLine[];
}

/** One way to pay for dice. Without a pattern it takes any. */
export interface Option {
  readonly pattern?: Pattern;
  readonly amount: Expression;
  /** Where it fails, the dice do not match. */
  readonly if?: Expression;
}

export interface ScoringLine extends Option {
  /** The canonical left side: "full house", "5s". */
  readonly name: string;
  readonly pattern: Pattern;
  readonly line: string;
}

export interface HandScoring {
  readonly kind: 'hand';
  /** The first that matches counts. */
  readonly hands?: readonly NamedHand[];
  /** What any other hand scores. */
  readonly amount: Expression;
  /** Empty where every hand qualifies. */
  readonly qualify: Dice;
  /** `6 then 5 then 4` rather than `1 and 4`. */
  readonly inOrder: boolean;
  readonly line: string;
}

export interface NamedHand {
  readonly name: string;
  /** The best of those that match counts. */
  readonly options: readonly Option[];
  readonly line: string;
}

/** With `columns`, each has its own boxes, sections and bonuses, one column after another. */
export interface SheetScoring {
  readonly kind: 'sheet';
  readonly columns?: readonly Column[];
  readonly boxes: readonly Box[];
  readonly sections: readonly Section[];
  readonly bonuses: readonly Bonus[];
  /** While it holds, every box pays as if its pattern were in the hand. */
  readonly asIfMatched?: Expression;
  readonly extras: readonly Extra[];
  readonly claims: readonly Claim[];
}

export interface Column {
  readonly name: string;
  /** What its boxes and bonuses are multiplied by. */
  readonly times: number;
  readonly order?: 'top to bottom' | 'bottom to top';
  /** Whether a box pays 0 after a further roll. */
  readonly firstRoll?: boolean;
}

/** With columns, `name` is "Ones (Down)", and `row` is "Ones". */
export interface OnSheet {
  readonly name: string;
  readonly row?: string;
  readonly column?: Column;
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

export interface Box extends OnSheet {
  /** The best counts. */
  readonly options: readonly Option[];
  /** The box that its column wants filled first. */
  readonly after?: number;
  /** Whether the hand may go here, if the box is open; absent for always. */
  readonly takes?: Expression;
  readonly line: string;
}

/** `first` and `last` are indexes into the boxes, both included. */
export interface Section extends OnSheet {
  readonly first: number;
  readonly last: number;
}

export interface Bonus extends OnSheet {
  /** Before its column multiplies it. */
  readonly points: number;
  /** An index into the sections. */
  readonly section: number;
  readonly reaches: number;
  readonly line: string;
}

/** Whether a box is open, and its column lets it be filled now. */
export function isReady(
  boxes: readonly Pick<Box, 'after'>[],
  filled: Filled,
  box: number,
): boolean {
  const { after } = boxes[box]!;
  return isOpen(filled, box) && (after === undefined || !isOpen(filled, after));
}

export const linesOf = (scoring: Scoring): readonly ScoringLine[] =>
  scoring.kind === 'lines' ? scoring.lines : [];

export const qualifiersOf = (scoring: Scoring): Dice =>
  scoring.kind === 'hand' ? scoring.qualify : [];
