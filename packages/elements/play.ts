// The entry of housedice.js: the elements that need no solver.
import { define, playFences } from './base/index.ts';
import { standInForOdds } from './dice-odds/stand-in.ts';
import { DiceReplay } from './dice-replay/dice-replay.ts';
import { DiceRoll } from './dice-roll/dice-roll.ts';
import { DiceRules } from './dice-rules/dice-rules.ts';
import { defineTable } from './dice-table/define.ts';
import { ScorePad } from './score-pad/score-pad.ts';

define('dice-rules', DiceRules);
defineTable();
define('dice-replay', DiceReplay);
define('dice-roll', DiceRoll);
define('score-pad', ScorePad);
standInForOdds();

if (globalThis.document?.currentScript?.hasAttribute('data-fences')) {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', playFences);
  else playFences();
}
