// The entry of housedice.js. Each element adds its import and its `define` line here.
import { define } from './base/index.ts';
import { DiceRules } from './dice-rules/dice-rules.ts';

define('dice-rules', DiceRules);
