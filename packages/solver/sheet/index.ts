export { whyNotSheet } from './obstacles.ts';
export { solveSheet, type SheetSolution } from './solve.ts';
