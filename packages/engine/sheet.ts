import { fold } from './dice.ts';
import { evaluate, type Scope } from './evaluate.ts';
import { optionPoints } from './hand.ts';
import type { Throw } from './pattern.ts';
import { isReady, type Bonus, type Box, type Section, type SheetScoring } from './scoring.ts';
import { isOpen, tell, update, type Filled, type Game, type State } from './state.ts';

export interface BoxOffer {
  readonly box: number;
  /** Before its column multiplies them. */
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

/** `asIf` pays as if the pattern were in the hand. `game` is needed only by a box that reads it. */
export const boxPoints = (box: Box, hand: Throw, asIf = false, game?: Scope): number =>
  box.column?.firstRoll && !hand.first ? 0 : (optionPoints(box.options, hand, game, asIf) ?? 0);

const sheetScope = (sheet: SheetScoring, boxes: Filled, hand: Scope['hand']): Scope => ({
  all: [],
  hand,
  boxes,
  order: sheet.boxes,
});

/** Whether a box that is ready takes this hand. */
export function takes(sheet: SheetScoring, box: number, filled: Filled, hand: Throw): boolean {
  const { takes: condition } = sheet.boxes[box]!;
  return !condition || !!evaluate(condition, sheetScope(sheet, filled, hand));
}

/** The boxes that this hand may go in. */
export const allowedBoxes = (sheet: SheetScoring, filled: Filled, hand: Throw): number[] =>
  sheet.boxes
    .map((_, at) => at)
    .filter((at) => isReady(sheet.boxes, filled, at) && takes(sheet, at, filled, hand));

export const extrasFor = (sheet: SheetScoring, filled: Filled, hand: Scope['hand']): number[] =>
  sheet.extras.map(({ amount }) => evaluate(amount, sheetScope(sheet, filled, hand)));

export function boxOffer(
  sheet: SheetScoring,
  filled: Filled,
  hand: Throw,
  box: number,
  game?: Scope,
): BoxOffer {
  const { asIfMatched } = sheet;
  const asIf = !!asIfMatched && !!evaluate(asIfMatched, sheetScope(sheet, filled, hand));
  const points = boxPoints(sheet.boxes[box]!, hand, asIf, game);
  return { box, points, extras: extrasFor(sheet, filled, hand) };
}

/** What each box that the hand may go in would pay. */
export const boxOffers = (
  sheet: SheetScoring,
  filled: Filled,
  hand: Throw,
  game?: Scope,
): BoxOffer[] =>
  allowedBoxes(sheet, filled, hand).map((box) => boxOffer(sheet, filled, hand, box, game));

export const subtotal = ({ first, last }: Section, filled: Filled): number =>
  filled.slice(first, last + 1).reduce<number>((all, points) => all + (points ?? 0), 0);

export const reaches = (sheet: SheetScoring, bonus: Bonus, filled: Filled): boolean =>
  subtotal(sheet.sections[bonus.section]!, filled) >= bonus.reaches;

export function sheetIsFull({ program: { scoring }, players }: State, seat: number): boolean {
  const { boxes } = players[seat]!;
  return scoring.kind === 'sheet' && !scoring.boxes.some((_, box) => isOpen(boxes, box));
}

/** Puts 0 in the first box that the player could fill. A go left with none ends with nothing. */
export function crossOut(game: Game, seat: number, line: string): void {
  const { boxes: all } = game.program.scoring as SheetScoring;
  const { boxes } = game.players[seat]!;
  const first = all.findIndex((_, box) => isReady(all, boxes, box));
  if (first < 0) return;
  update(game, { boxes: all.map((_, box) => (box === first ? 0 : boxes[box])) }, seat);
  tell(game, { type: 'cross out', name: all[first]!.name, line }, seat);
  const { turn } = game;
  const going = seat === game.current && !turn.done && turn.scored === undefined;
  if (going && sheetIsFull(game, seat)) turn.next = 'no box';
}
