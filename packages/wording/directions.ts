// What a box of a sheet says of how it scores.
import { allOf, type Amount, type Option, type Rules } from '../language/index.ts';
import { patternAside } from './card/aside.ts';
import { amountWords } from './card/terms.ts';
import { facePlural } from './faces.ts';
import { tableWords } from './generated/en.ts';
import { list, type Value } from './message.ts';

const { directions } = tableWords;

function howItPays(amount: Amount, rules: Rules): Value {
  if (amount.kind === 'number') return directions.number({ points: amount.value });
  if (amount.kind === 'sum of') return directions['sum of']({ faces: facePlural(amount.face) });
  const plain = amount.kind === 'sum' || amount.kind === 'sum of all';
  return plain ? directions[amount.kind as 'sum' | 'sum of all'] : amountWords(amount, rules);
}

/** "Add all the dice", "four in a row: 30 points". `box` is its name within a column. */
export function boxDirections(box: string, rules: Rules): Value {
  const way = ({ pattern, amount }: Option): Value => {
    const dice = pattern && patternAside(box, pattern);
    const how = howItPays(amount, rules);
    return dice ? directions.with({ dice, how }) : how;
  };
  const line = allOf(rules.statements, 'box').find(({ left }) => left === box);
  return list(line?.value.map(way) ?? [], 'or');
}
