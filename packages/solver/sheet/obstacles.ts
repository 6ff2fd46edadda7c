import { allRolls, boxPoints, distinct, rollCount } from '../../engine/index.ts';
import type { Amount, Box, Throw } from '../../engine/index.ts';
import { homeOfWild } from '../bridge/scoring.ts';
import { inTheWay, KEEPING } from '../exactness.ts';
import type { Model, Sheet } from '../model/index.ts';
import { remembered } from '../remembered.ts';
import type { Obstacle } from '../results.ts';
import { LANES } from './grid.ts';
import { paysFirstRolls, throwOf } from './offers.ts';
import { rollsOf } from './outlook.ts';
import { Positions } from './positions.ts';
import { tracksOf } from './subtotals.ts';

const MOST_BOXES = 15;
/** Ten six-sided dice, or five of ten sides. */
const MOST_HANDS = 3003;
/** Four bytes each. */
const MOST_POSITIONS = 2 ** 25;
/** Rows read for one turn, and in all: some 100 times what Yacht•Sea takes. */
const MOST_READS_A_TURN = 500_000;
const MOST_READS = 2e10;

/** Gives all that a box can hold, asking the engine only about the boxes that are asked about. */
function boxValues(sheet: Sheet): (box: number) => number[] {
  const { rules } = sheet;
  let hands: Throw[] | undefined;
  const firsts = paysFirstRolls(sheet) ? [false, true] : [false];
  return (at) => {
    const box = sheet.boxes[at]!;
    hands ??= allRolls(rules.sides, rules.dice).flatMap((dice) =>
      firsts.map((first) => throwOf(dice, first)),
    );
    const wilds = box.options.some(({ pattern }) => pattern)
      ? hands.filter((hand) => homeOfWild(sheet, hand) !== undefined)
      : [];
    return distinct([
      ...hands.map((hand) => boxPoints(box, hand)),
      ...wilds.map((hand) => boxPoints(box, hand, true)),
    ]);
  };
}

/** The line that makes the work too large, if one does. */
function largest({ rules, lineOf }: Model, sheet: Sheet): string | undefined {
  const { boxes, bonuses } = sheet;
  const { sides, dice } = rules;
  if (boxes.length > MOST_BOXES) return boxes[MOST_BOXES]!.line;
  const diceLine = lineOf(distinct(sides).length > 6 ? 'faces' : 'dice');
  const hands = rollCount(sides, dice);
  if (hands > MOST_HANDS) return diceLine;
  const holds = rollCount([...sides, ''], dice);
  const reads = (hands * boxes.length) / 2 + (holds - hands) * sides.length * 2 * rollsOf(rules);
  const rollsLine = rollsOf(rules) > 10 ? lineOf('rolls') : undefined;
  if (reads > MOST_READS_A_TURN) return rollsLine ?? diceLine;

  const positions = new Positions(sheet, tracksOf(sheet, boxValues(sheet)));
  let lanes = 0;
  let turns = 0;
  for (let used = 0; used <= positions.full; used++) {
    const more = positions.lanes(used);
    lanes += more;
    turns += Math.ceil(more / LANES);
    if (lanes > MOST_POSITIONS) return bonuses.at(-1)!.line;
    if (turns * reads > MOST_READS) return rollsLine ?? bonuses.at(-1)?.line ?? diceLine;
  }
  return undefined;
}

export const tooLarge = remembered((model: Model): Obstacle | undefined => {
  const line = largest(model, model.sheet!);
  return line === undefined ? undefined : { line, because: 'size' };
});

const subtracts = (amount: Amount): boolean =>
  amount.kind === 'number'
    ? amount.value < 0
    : 'left' in amount &&
      (amount.kind === '-' || subtracts(amount.left) || subtracts(amount.right));

/** A loss that stops at 0, or takes a subtotal back, makes the future hang on more than a position. */
function losses({ floor, lineOf }: Model, sheet: Sheet): string | undefined {
  const tracks = tracksOf(sheet, () => []);
  const valuesOf = boxValues(sheet);
  const box = sheet.boxes.find(
    (box, at) =>
      (floor === 0 || tracks.some((track) => track.has(at))) &&
      box.options.some(({ amount }) => subtracts(amount)) &&
      valuesOf(at).some((points) => points < 0),
  );
  if (box || floor < 0) return box?.line;
  if (sheet.wild && sheet.wild.bonus < 0) return lineOf('joker bonus');
  return sheet.bonuses.find(({ points }) => points < 0)?.line;
}

const countsDice = ({ options }: Box): boolean =>
  options.some(({ pattern }) => pattern?.some(({ inDice }) => inDice));

/** What keeps `solveSheet` from being exact. With `because: 'size'` it cannot be used at all. */
export function whyNotSheet(model: Model): Obstacle | undefined {
  const size = tooLarge(model);
  if (size) return size;
  const { rules, lineOf } = model;
  const { by, target, rounds = Infinity } = model.ending;
  const sheet = model.sheet!;
  const cutShort = rounds === 'until called' || rounds < sheet.boxes.length;
  const line = inTheWay({
    keeping: !KEEPING[rules.keeping].includes('sheet') && lineOf('keep'),
    shortHanded: model.shortHanded && lineOf('dice to roll'),
    scoring: sheet.boxes.find(countsDice)?.line,
    floor: losses(model, sheet),
    reactions: model.reactions[0]?.line,
    ending:
      (by !== 'total' && lineOf('winner')) ||
      (target && lineOf('target')) ||
      (cutShort && lineOf('rounds')),
    // Without bearing on a sheet's total.
    banking: false,
    gamble: false,
    carryOver: false,
    rounds: false,
  });
  return line ? { line, because: 'rule' } : undefined;
}
