// The parts that the workshop shares with the elements.
export { guardSecondTaps } from './base/second-tap.ts';
export { inSlices } from './dice-odds/slices.ts';
export { dieStyles } from './die/die.styles.ts';
export { diceRow, dieFace } from './die/index.ts';
