import type { Program } from '../../engine/index.ts';
import { once, type Work } from '../work.ts';
import { appraised } from './hands.ts';
import { gauge } from './gauge.ts';
import { diceTellAll, hasSideEffects } from './plain.ts';
import { outlook } from './pressing.ts';
import { trialRolls } from './trials.ts';

/** Works out in small steps what the quick bot would otherwise work out all at once, at its first move. */
export const warmUp = once(function* (rules: Program): Work<void> {
  if (!diceTellAll(rules) || hasSideEffects(rules)) {
    gauge(rules, []);
    yield 0;
  }
  const scoring = diceTellAll(rules) && rules.scoring.kind;
  for (let dice = 1; scoring === 'lines' && dice <= rules.dice; dice++) {
    outlook(rules, dice);
    yield 0;
  }
  for (const roll of scoring === 'sheet' ? trialRolls(rules) : []) {
    appraised(rules, roll);
    yield 0;
  }
});
