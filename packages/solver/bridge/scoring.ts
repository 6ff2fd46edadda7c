// What the solver asks the engine about dice alone: which lines they fire, and what they pay on a sheet.
import * as engine from '../../engine/index.ts';
import type { Dice, Filled, Program, Throw } from '../../engine/index.ts';
import type { Model, Reaction, Sheet } from '../model/index.ts';

const reactionsOf = ({ reactions }: Model, fired: readonly engine.Firing[]): Reaction[] =>
  fired.map(({ rule }) => reactions.find(({ line }) => line === rule.line)!);

/** One entry for each time that a line fires. It works out no keeps. */
export const firedBy = (model: Model, roll: Throw): Reaction[] =>
  reactionsOf(model, engine.firings(model.rules, { roll }));

/** A roll's keeps, best first, and the lines that it fires. The engine remembers these. */
export function reading(
  model: Model,
  dice: Dice,
  first: boolean,
): { keeps: readonly engine.Keep[]; farkle: boolean; fired: Reaction[] } {
  const { keeps, farkle, fired } = engine.readRoll(model.rules, dice, first);
  return { keeps, farkle, fired: reactionsOf(model, fired) };
}

export const lowScoresWinRounds = ({ rounds }: Program): boolean => rounds.ranking?.kind === '-';

/** What a hand pays in a box, and what it earns besides for being wild. */
export interface Payment {
  readonly box: number;
  readonly points: number;
  readonly bonus: number;
}

export function paymentIn(sheet: Sheet, filled: Filled, hand: Throw, box: number): Payment {
  const { points, extras } = engine.boxOffer(sheet, filled, hand, box);
  return { box, points, bonus: engine.sum(extras) };
}

/** The boxes that the hand may go in. */
export const boxesFor = (sheet: Sheet, filled: Filled, hand: Throw): number[] =>
  engine.allowedBoxes(sheet, filled, hand);

export const payments = (sheet: Sheet, filled: Filled, hand: Throw): Payment[] =>
  boxesFor(sheet, filled, hand).map((box) => paymentIn(sheet, filled, hand, box));

/** For a hand that can be wild: the box of its own face, or -1 if it has none. Otherwise undefined. */
export function homeOfWild({ boxes, claims }: Sheet, hand: Throw): number | undefined {
  const [match] = engine.matches(claims[0]?.pattern ?? [], hand);
  if (!match) return undefined;
  const face = engine.leadingFace(match.dice);
  return boxes.findIndex(({ options }) =>
    options.some(({ amount }) => amount.kind === 'sum of' && amount.face === face),
  );
}

/** Whether a wild hand would earn its bonus. */
export const wildsEarn = ({ wild }: Sheet, filled: Filled): boolean =>
  !!wild?.bonus && filled[wild.box]! > 0;
