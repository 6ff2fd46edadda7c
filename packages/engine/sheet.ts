import { evaluate } from './amount.ts';
import { fold, leadingFace, type Dice } from './dice.ts';
import { matches, standIns, type Throw } from './pattern.ts';
import type { Bonus, Box, Section, SheetScoring } from './rules.ts';

/** What each box holds, by its index. An open box is undefined, or null once it has been JSON. */
export type Filled = readonly (number | null | undefined)[];

export const isOpen = (filled: Filled, box: number): boolean => typeof filled[box] !== 'number';

export interface BoxOffer {
  readonly box: number;
  readonly points: number;
  readonly jokerBonus: number;
}

/** -1 if there is no such box. */
export function boxNamed({ boxes }: SheetScoring, name: string): number {
  // Folding is slow, and a prompt's moves spell the name exactly.
  const exact = boxes.findIndex((box) => box.name === name);
  return exact < 0 ? boxes.findIndex((box) => fold(box.name) === fold(name)) : exact;
}

/** `wild` pays as if the pattern were in the hand. */
export function boxPoints(box: Box, hand: Throw, wild = false): number {
  const values = box.options.flatMap(({ pattern, amount }) => {
    let found: Dice[] = pattern ? matches(pattern, hand).map(({ dice }) => dice) : [hand.dice];
    if (pattern && wild && !found.length) found = standIns(pattern, hand);
    return found.map((matched) => evaluate(amount, { all: hand.dice, matched }));
  });
  return values.length ? Math.max(...values) : 0;
}

/** For a hand that matches the joker box: its own box, or -1 if it has none. Otherwise undefined. */
export function ownBox({ boxes, joker }: SheetScoring, hand: Throw): number | undefined {
  const [match] = joker
    ? boxes[joker.box]!.options.flatMap(({ pattern }) => matches(pattern ?? [], hand))
    : [];
  if (!match) return undefined;
  const face = leadingFace(match.dice);
  return boxes.findIndex(({ options }) =>
    options.some(({ amount }) => amount.kind === 'sum of' && amount.face === face),
  );
}

/** Whether the joker box is filled, so that matching it again makes a joker. */
export const jokersOn = ({ joker }: SheetScoring, filled: Filled): boolean =>
  !!joker && !isOpen(filled, joker.box);

export const jokerBonus = ({ joker }: SheetScoring, filled: Filled): number =>
  joker && filled[joker.box]! > 0 ? joker.bonus : 0;

const within = ({ first, last }: Section, box: number): boolean => box >= first && box <= last;

/** The boxes that this hand may go in. */
export function allowedBoxes(sheet: SheetScoring, filled: Filled, hand: Throw): number[] {
  const open = sheet.boxes.map((_, box) => box).filter((box) => isOpen(filled, box));
  const own = sheet.joker?.forced && jokersOn(sheet, filled) ? ownBox(sheet, hand) : undefined;
  if (own === undefined) return open;
  if (open.includes(own)) return [own];
  const section = sheet.sections.find((each) => within(each, own));
  const outside = open.filter((box) => !section || !within(section, box));
  return outside.length ? outside : open;
}

export function boxOffer(sheet: SheetScoring, filled: Filled, hand: Throw, box: number): BoxOffer {
  const own = jokersOn(sheet, filled) ? ownBox(sheet, hand) : undefined;
  const wild = own !== undefined && (own < 0 || !isOpen(filled, own));
  return {
    box,
    points: boxPoints(sheet.boxes[box]!, hand, wild),
    jokerBonus: own === undefined ? 0 : jokerBonus(sheet, filled),
  };
}

/** What each box that the hand may go in would pay. */
export const boxOffers = (sheet: SheetScoring, filled: Filled, hand: Throw): BoxOffer[] =>
  allowedBoxes(sheet, filled, hand).map((box) => boxOffer(sheet, filled, hand, box));

export const subtotal = (section: Section, filled: Filled): number =>
  filled.reduce<number>((all, points, box) => all + ((within(section, box) && points) || 0), 0);

export const reaches = (sheet: SheetScoring, bonus: Bonus, filled: Filled): boolean =>
  subtotal(sheet.sections[bonus.section]!, filled) >= bonus.reaches;
