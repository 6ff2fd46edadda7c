import { fold, type Dice } from './dice.ts';
import { evaluate, type Scope } from './evaluate.ts';
import { matches, standIns, type Throw } from './pattern.ts';
import type { Bonus, Box, Section, SheetScoring } from './scoring.ts';
import { isOpen, type Filled } from './state.ts';

export interface BoxOffer {
  readonly box: number;
  readonly points: number;
  /** What each of the sheet's extras pays on top. */
  readonly extras: readonly number[];
}

/** -1 if there is no such box. */
export function boxNamed({ boxes }: SheetScoring, name: string): number {
  // Folding is slow, and a prompt's moves spell the name exactly.
  const exact = boxes.findIndex((box) => box.name === name);
  return exact < 0 ? boxes.findIndex((box) => fold(box.name) === fold(name)) : exact;
}

/** `asIf` pays as if the pattern were in the hand. */
export function boxPoints(box: Box, hand: Throw, asIf = false): number {
  const values = box.options.flatMap(({ pattern, amount }) => {
    let found: Dice[] = pattern ? matches(pattern, hand).map(({ dice }) => dice) : [hand.dice];
    if (pattern && asIf && !found.length) found = standIns(pattern, hand);
    return found.map((matched) => evaluate(amount, { all: hand.dice, matched }));
  });
  return values.length ? Math.max(...values) : 0;
}

const sheetScope = (boxes: Filled, hand: Scope['hand']): Scope => ({
  all: [],
  matched: [],
  hand,
  boxes,
});

export const takes = (box: Box, filled: Filled, hand: Throw): boolean =>
  !box.takes || !!evaluate(box.takes, sheetScope(filled, hand));

/** The boxes that this hand may go in. */
export const allowedBoxes = ({ boxes }: SheetScoring, filled: Filled, hand: Throw): number[] =>
  boxes.map((_, at) => at).filter((at) => isOpen(filled, at) && takes(boxes[at]!, filled, hand));

export const extrasFor = (sheet: SheetScoring, filled: Filled, hand: Scope['hand']): number[] =>
  sheet.extras.map(({ amount }) => evaluate(amount, sheetScope(filled, hand)));

export function boxOffer(sheet: SheetScoring, filled: Filled, hand: Throw, box: number): BoxOffer {
  const asIf = !!sheet.asIfMatched && !!evaluate(sheet.asIfMatched, sheetScope(filled, hand));
  const points = boxPoints(sheet.boxes[box]!, hand, asIf);
  return { box, points, extras: extrasFor(sheet, filled, hand) };
}

/** What each box that the hand may go in would pay. */
export const boxOffers = (sheet: SheetScoring, filled: Filled, hand: Throw): BoxOffer[] =>
  allowedBoxes(sheet, filled, hand).map((box) => boxOffer(sheet, filled, hand, box));

export const subtotal = ({ first, last }: Section, filled: Filled): number =>
  filled.slice(first, last + 1).reduce<number>((all, points) => all + (points ?? 0), 0);

export const reaches = (sheet: SheetScoring, bonus: Bonus, filled: Filled): boolean =>
  subtotal(sheet.sections[bonus.section]!, filled) >= bonus.reaches;
