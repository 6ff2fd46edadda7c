export { diceRow, dieFace, hasLongWords } from './die.ts';
