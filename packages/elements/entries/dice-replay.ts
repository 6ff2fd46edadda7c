// housedice/elements/dice-replay. Importing it registers that element alone.
import './any-game.ts';
import './extras.ts';
import { define } from '../base/index.ts';
import { DiceReplay } from '../dice-replay/dice-replay.ts';

define('dice-replay', DiceReplay);

export { DiceReplay };
