import {
  distinct,
  rollCount,
  valued,
  within,
  worth,
  type Box,
  type Expression,
} from '../../engine/index.ts';
import { beyondTurn, type Tuned } from '../gate.ts';
import { inTheWay, tooMuch } from '../exactness.ts';
import { reactionsOf } from '../reactions.ts';
import { remembered } from '../remembered.ts';
import type { Obstacle } from '../results.ts';
import { throwsOf } from '../rolls.ts';
import { lineOf } from '../traits.ts';
import { LANES } from './grid.ts';
import { lanesOf } from './positions.ts';
import { rollsPerTurn, sheetOf, valuesIn, type Sheet } from './sheet.ts';
import { tracksOf } from './subtotals.ts';

const MOST_BOXES = 15;
/** Ten six-sided dice, or five of ten sides. */
const MOST_HANDS = 3003;
/** Four bytes each. */
const MOST_POSITIONS = 2 ** 25;
/** Rows read for one turn, and in all: some 100 times what Yacht•Sea takes. */
const MOST_READS_A_TURN = 500_000;
const MOST_READS = 2e10;

/** The line that makes the work too large, if one does. */
export const tooLarge = remembered((rules: Tuned): string | undefined => {
  const sheet = sheetOf(rules);
  const { boxes, bonuses } = sheet;
  const { sides, dice } = rules;
  if (boxes.length > MOST_BOXES) return boxes[MOST_BOXES]!.line;
  const diceLine = lineOf(rules, distinct(sides).length > 6 ? 'faces' : 'dice');
  const hands = rollCount(sides, dice);
  if (hands > MOST_HANDS) return diceLine;
  const [holds, rolls] = [rollCount([...sides, ''], dice), rollsPerTurn(rules)];
  const reads = (hands * boxes.length) / 2 + (holds - hands) * throwsOf(rules) * 2 * rolls;
  const rollsLine = rolls > 10 ? lineOf(rules, 'rolls') : undefined;
  if (reads > MOST_READS_A_TURN)
    return rules.weights ? lineOf(rules, 'weights') : (rollsLine ?? diceLine);

  const tracks = tracksOf(sheet);
  for (let used = 0, lanes = 0, turns = 0; used < 2 ** boxes.length; used++) {
    const more = lanesOf(sheet, tracks, used);
    lanes += more;
    turns += Math.ceil(more / LANES);
    if (lanes > MOST_POSITIONS) return bonuses.at(-1)!.line;
    if (turns * reads > MOST_READS) return rollsLine ?? bonuses.at(-1)?.line ?? diceLine;
  }
  return undefined;
});

const subtracts = (amount: Expression): boolean =>
  within(amount, (part) => part.kind === '-' || (part.kind === 'number' && part.value < 0));

/** A loss that stops at 0, or takes a subtotal back, makes the future hang on more than a position. */
function losses(rules: Tuned, sheet: Sheet): string | undefined {
  const tracks = tracksOf(sheet);
  const belowZero = valued(rules.sides, rules.values).some((face) => worth(face) < 0);
  const box = sheet.boxes.find(
    (box, at) =>
      (!rules.negativeTotals || tracks.some((track) => track.has(at))) &&
      (belowZero || box.options.some(({ amount }) => subtracts(amount))) &&
      valuesIn(sheet, box).some((points) => points < 0),
  );
  if (box || rules.negativeTotals) return box?.line;
  if (sheet.wildBonus < 0) return lineOf(rules, 'joker bonus');
  return sheet.bonuses.find(({ points }) => points < 0)?.line;
}

const countsDice = ({ options }: Box): boolean =>
  options.some(({ pattern }) => pattern?.some(({ inDice }) => inDice));

/** Whether dice are kept in a way that `solveSheet` follows. */
export const keepsFit = ({ keeping }: Tuned): boolean =>
  keeping === 'any dice' || keeping === 'nothing';

/** What keeps `solveSheet` from being exact. */
export function whyNotSheet(rules: Tuned): Obstacle | undefined {
  const line = tooLarge(rules);
  if (line) return tooMuch(line);
  const sheet = sheetOf(rules);
  const { measure, mostRounds = Infinity } = rules.board;
  return inTheWay(
    beyondTurn(rules),
    !keepsFit(rules) && lineOf(rules, 'keep'),
    rules.diceToRoll && lineOf(rules, 'dice to roll'),
    sheet.boxes.find(countsDice)?.line,
    losses(rules, sheet),
    reactionsOf(rules)[0]?.line,
    measure !== 'total' && lineOf(rules, 'winner'),
    rules.target && lineOf(rules, 'target'),
    (rules.ending.whenCalled || mostRounds < sheet.boxes.length) && lineOf(rules, 'rounds'),
  );
}
