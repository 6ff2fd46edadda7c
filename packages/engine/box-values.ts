import { allRolls, alike, distinct, MOST_ROLLS_TRIED, rollCount, type Dice } from './dice.ts';
import { readsGame } from './expression.ts';
import { matches, type Throw } from './pattern.ts';
import type { Program } from './program.ts';
import type { Box, Claim } from './scoring.ts';
import { boxPoints } from './sheet.ts';

function everyHand({ sides, dice, rolls }: Program, box: Box): Throw[] | undefined {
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
function plainValues(program: Program, box: Box): number[] | undefined {
  const values = box.options.map(({ amount }) => {
    if (amount.kind === 'number') return [0, amount.value];
    if (amount.kind !== 'sum of' || box.options.length > 1) return undefined;
    const any = { ...box, options: [{ amount }] };
    const pays = (dice: Dice): number => boxPoints(any, { dice, rolled: 0, first: false });
    return alike(program.dice + 1, 0).map((_, size) => pays(alike(size, amount.face)));
  });
  return values.every((some) => some !== undefined) ? values.flat() : undefined;
}

/** Whether what a box pays depends on more of the game than the hand. */
export const readsMore = ({ options }: Pick<Box, 'options'>): boolean =>
  options.some((option) => readsGame(option.amount) || readsGame(option.if));

/** What these hands pay, from the lowest up; undefined where there is no telling. */
export function valuesPaid(
  program: Program,
  box: Box,
  claim: Claim | undefined,
  pays: (hand: Throw) => number[],
): number[] | undefined {
  const { diceToRoll } = program;
  if (readsMore(box) || (diceToRoll && diceToRoll.kind !== 'tokens')) return undefined;
  const hands = everyHand(program, box)?.filter(
    (hand) => !claim || matches(claim.pattern, hand)[0],
  );
  const values = hands?.flatMap(pays) ?? plainValues(program, box);
  return values && distinct(values).sort((a, b) => a - b);
}

const known = new WeakMap<Box, Map<Claim | undefined, number[] | undefined>>();

/** Every value that the box can ever hold, or can be paid for a hand that is claimed. */
export function boxValues(program: Program, box: Box, claim?: Claim): number[] | undefined {
  if (!known.has(box)) known.set(box, new Map());
  const values = known.get(box)!;
  const pays = (hand: Throw): number[] =>
    claim ? [boxPoints(box, hand), boxPoints(box, hand, true)] : [boxPoints(box, hand)];
  if (!values.has(claim)) values.set(claim, valuesPaid(program, box, claim, pays));
  return values.get(claim);
}
