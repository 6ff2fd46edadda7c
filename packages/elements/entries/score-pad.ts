// housedice/elements/score-pad. Importing it registers that element alone.
import './any-rules.ts';
import './extras.ts';
import './storage.ts';
import { define } from '../base/index.ts';
import { ScorePad } from '../score-pad/score-pad.ts';

define('score-pad', ScorePad);

export { ScorePad };
