// housedice/elements/dice-roll. Importing it registers that element alone.
import './any-rules.ts';
import { define } from '../base/index.ts';
import { DiceRoll } from '../dice-roll/dice-roll.ts';

define('dice-roll', DiceRoll);

export { DiceRoll };
