// housedice/elements/dice-odds. Importing it registers that element alone.
import './any-rules.ts';
import './languages.ts';
import { define } from '../base/index.ts';
import { DiceOdds } from '../dice-odds/dice-odds.ts';

define('dice-odds', DiceOdds);

export { DiceOdds };
