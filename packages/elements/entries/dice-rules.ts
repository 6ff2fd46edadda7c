// housedice/elements/dice-rules. Importing it registers that element alone.
import './any-rules.ts';
import './languages.ts';
import { define } from '../base/index.ts';
import { DiceRules } from '../dice-rules/dice-rules.ts';

define('dice-rules', DiceRules);

export { DiceRules };
