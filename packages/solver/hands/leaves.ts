import { handPoints, type Rules, type Throw } from '../../engine/index.ts';
import { minds } from '../rolls.ts';

/** Final hands with the same key are worth the same, whatever is at stake. */
export function leafKey(rules: Rules): (hand: Throw) => string {
  const { scoring } = rules;
  if (scoring.kind === 'hand') return ({ dice }) => String(handPoints(scoring, dice));
  const [mindsFirst, mindsDice] = [minds(rules, 'firstRoll'), minds(rules, 'inDice')];
  return ({ dice, first, rolled }) => [mindsFirst && first, mindsDice && rolled, ...dice].join();
}
