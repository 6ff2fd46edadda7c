// The house rules that are switched on by name.
import type { Frame } from './frame.ts';

/** What people call each, in the form of phrases.ts. */
export const togglePhrases = {
  'toggle:greedy': 'greedy, greed',
  'toggle:insurance': 'insurance, insure',
  'toggle:buck_up': 'buck up',
  'toggle:piggyback': 'piggyback, piggybacking, piggy back, piggy, high stakes',
};

export const toggles: readonly Frame[] = [
  ['toggle:piggyback MELD MUST', 'CAN UNTIL BEFORE FIRST', 'piggyback: once melded'],
  ['toggle:piggyback MELD IF|AFTER', 'CAN', 'piggyback: once melded'],
  ['toggle NOT', 'CAN', '$toggle: off'],
  ['toggle', 'CAN ADD', '$toggle: on'],
];
