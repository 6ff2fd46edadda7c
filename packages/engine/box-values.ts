import { allRolls, alike, distinct, MOST_ROLLS_TRIED, rollCount, type Dice } from './dice.ts';
import type { Throw } from './pattern.ts';
import type { Box, Rules, SheetScoring } from './rules.ts';
import { allowedBoxes, boxOffer, boxPoints, ownBox, type Filled } from './sheet.ts';

function everyHand({ sides, dice, rolls }: Rules, box: Box): Throw[] | undefined {
  if (rollCount(sides, dice) > MOST_ROLLS_TRIED) return undefined;
  const sizes = box.options.flatMap(({ pattern = [] }) =>
    pattern.flatMap((way) => way.inDice ?? []),
  );
  const later = rolls === 1 ? [] : [0, ...sizes];
  return allRolls(sides, dice).flatMap((hand) => [
    { dice: hand, rolled: dice, first: true },
    ...later.map((rolled) => ({ dice: hand, rolled, first: false })),
  ]);
}

/** Without trying every hand, the values of the two commonest kinds of box are still known. */
function plainValues(rules: Rules, box: Box): number[] | undefined {
  const values = box.options.map(({ amount }) => {
    if (amount.kind === 'number') return [0, amount.value];
    if (amount.kind !== 'sum of' || box.options.length > 1) return undefined;
    const any = { ...box, options: [{ amount }] };
    const pays = (dice: Dice): number => boxPoints(any, { dice, rolled: 0, first: false });
    return alike(rules.dice + 1, 0).map((_, size) => pays(alike(size, amount.face)));
  });
  return values.every((some) => some !== undefined) ? values.flat() : undefined;
}

const known = new WeakMap<Box, (number[] | undefined)[]>();

/**
 * Every value that the box can hold, from the lowest up; undefined where there are too many hands to
 * tell. Given `filled`, only what a joker could be paid there on that very sheet.
 */
export function boxValues(
  rules: Rules,
  sheet: SheetScoring,
  index: number,
  joker: boolean,
  filled?: Filled,
): number[] | undefined {
  const box = sheet.boxes[index]!;
  const pays = (hand: Throw): number[] => {
    if (!joker) return [boxPoints(box, hand)];
    if (ownBox(sheet, hand) === undefined) return [];
    if (!filled) return [boxPoints(box, hand), boxPoints(box, hand, true)];
    const allowed = allowedBoxes(sheet, filled, hand).includes(index);
    return allowed ? [boxOffer(sheet, filled, hand, index).points] : [];
  };
  const find = (): number[] | undefined => {
    const values = everyHand(rules, box)?.flatMap(pays) ?? plainValues(rules, box);
    return values && distinct(values).sort((a, b) => a - b);
  };
  if (joker && filled) return find();
  if (!known.has(box)) known.set(box, []);
  return (known.get(box)![+joker] ??= find());
}
