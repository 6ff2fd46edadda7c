import {
  allRolls,
  boxPoints,
  distinct,
  ownBox,
  rollCount,
  type Amount,
  type Box,
  type Ending,
  type Keeping,
  type Rules,
  type SheetScoring,
  type Throw,
} from '../../engine/index.ts';
import { lineOf } from '../exactness.ts';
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
function boxValues(rules: Rules, sheet: SheetScoring): (box: number) => number[] {
  let hands: Throw[] | undefined;
  const firsts = paysFirstRolls(sheet) ? [false, true] : [false];
  return (at) => {
    const box = sheet.boxes[at]!;
    hands ??= allRolls(rules.sides, rules.dice).flatMap((dice) =>
      firsts.map((first) => throwOf(dice, first)),
    );
    const jokers = box.options.some(({ pattern }) => pattern)
      ? hands.filter((hand) => ownBox(sheet, hand) !== undefined)
      : [];
    return distinct([
      ...hands.map((hand) => boxPoints(box, hand)),
      ...jokers.map((hand) => boxPoints(box, hand, true)),
    ]);
  };
}

/** The line that makes the work too large, if one does. */
function largest(rules: Rules, sheet: SheetScoring): string | undefined {
  const { boxes, bonuses } = sheet;
  const { sides, dice } = rules;
  if (boxes.length > MOST_BOXES) return boxes[MOST_BOXES]!.line;
  const diceLine = lineOf(rules, distinct(sides).length > 6 ? 'faces' : 'dice');
  const hands = rollCount(sides, dice);
  if (hands > MOST_HANDS) return diceLine;
  const holds = rollCount([...sides, ''], dice);
  const reads = (hands * boxes.length) / 2 + (holds - hands) * sides.length * 2 * rollsOf(rules);
  const rollsLine = rollsOf(rules) > 10 ? lineOf(rules, 'rolls') : undefined;
  if (reads > MOST_READS_A_TURN) return rollsLine ?? diceLine;

  const positions = new Positions(sheet, tracksOf(sheet, boxValues(rules, sheet)));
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

const measured = new WeakMap<Rules, string | undefined>();

export function tooLarge(rules: Rules, sheet: SheetScoring): Obstacle | undefined {
  if (!measured.has(rules)) measured.set(rules, largest(rules, sheet));
  const line = measured.get(rules);
  return line === undefined ? undefined : { line, because: 'size' };
}

const KEEPING: Record<Keeping, boolean> = {
  'any dice': true,
  nothing: true,
  'at least one die': false,
  'exactly one die': false,
  'scoring dice': false,
  'all scoring dice': false,
};

const WINNER: Record<Ending['winner'], boolean> = {
  'highest total': true,
  'lowest total': true,
  'most rounds won': false,
  'most tokens': false,
  'last player with tokens': false,
  'holder of the last token': false,
};

const subtracts = (amount: Amount): boolean =>
  amount.kind === 'number'
    ? amount.value < 0
    : 'left' in amount &&
      (amount.kind === '-' || subtracts(amount.left) || subtracts(amount.right));

/** A loss that stops at 0, or takes a subtotal back, makes the future hang on more than a position. */
function losses(rules: Rules, sheet: SheetScoring): string | undefined {
  const tracks = tracksOf(sheet, () => []);
  const valuesOf = boxValues(rules, sheet);
  const box = sheet.boxes.find(
    (box, at) =>
      (!rules.negativeTotals || tracks.some((track) => track.has(at))) &&
      box.options.some(({ amount }) => subtracts(amount)) &&
      valuesOf(at).some((points) => points < 0),
  );
  if (box || rules.negativeTotals) return box?.line;
  if (sheet.joker && sheet.joker.bonus < 0) return lineOf(rules, 'joker bonus');
  return sheet.bonuses.find(({ points }) => points < 0)?.line;
}

/** Every part of the rules must be listed here, so that a new one cannot be passed over in silence. */
function inTheWay(
  rules: Rules,
  sheet: SheetScoring,
): Record<keyof Rules, string | false | undefined> {
  const { winner, target, rounds } = rules.ending;
  const cutShort = rounds === 'until called' || (rounds ?? Infinity) < sheet.boxes.length;
  const countsDice = ({ options }: Box): boolean =>
    options.some(({ pattern }) => pattern?.some(({ inDice }) => inDice));
  return {
    keeping: !KEEPING[rules.keeping] && lineOf(rules, 'keep'),
    onePerToken: rules.onePerToken && lineOf(rules, 'dice to roll'),
    scoring: sheet.boxes.find(countsDice)?.line,
    negativeTotals: losses(rules, sheet),
    triggers: rules.triggers[0]?.line,
    ending:
      (!WINNER[winner] && lineOf(rules, 'winner')) ||
      (target && lineOf(rules, 'target')) ||
      (cutShort && lineOf(rules, 'rounds')),
    // Solved as they stand.
    dice: false,
    sides: false,
    rolls: false,
    // Without bearing on a sheet's total.
    banking: false,
    rounds: false,
    tokens: false,
    players: false,
    name: false,
    lines: false,
    notes: false,
    examples: false,
    farkleWord: false,
  };
}

/** What keeps `solveSheet` from being exact. With `because: 'size'` it cannot be used at all. */
export function whyNotSheet(rules: Rules): Obstacle | undefined {
  const { scoring } = rules;
  if (scoring.kind !== 'sheet') return { line: lineOf(rules, 'game'), because: 'size' };
  const size = tooLarge(rules, scoring);
  if (size) return size;
  const line = Object.values(inTheWay(rules, scoring)).find(Boolean);
  return line ? { line, because: 'rule' } : undefined;
}
