export { diceRow, dieFace } from './die.ts';
