// The entry of housedice.js. Each element adds its import and its `define` line here.
import { define } from './base/index.ts';
import { DiceReplay } from './dice-replay/dice-replay.ts';
import { DiceRules } from './dice-rules/dice-rules.ts';
import { DiceTable } from './dice-table/dice-table.ts';

define('dice-rules', DiceRules);
define('dice-table', DiceTable);
define('dice-replay', DiceReplay);
