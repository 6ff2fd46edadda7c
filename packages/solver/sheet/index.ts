export { solveNearestSheet } from './nearest.ts';
export { whyNotSheet } from './obstacles.ts';
export { solveSheet, type SheetSolution } from './solve.ts';
