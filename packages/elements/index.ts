// The parts that the workshop shares with the elements.
export { download } from './base/download.ts';
export { guardSecondTaps } from './base/second-tap.ts';
export { Job } from './dice-odds/job.ts';
export { dieStyles } from './die/die.styles.ts';
export { diceRow, dieFace } from './die/index.ts';
