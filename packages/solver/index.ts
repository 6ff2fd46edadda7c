export { quickMove } from './quick/index.ts';
export { adviser } from './advice/adviser.ts';
export { usualPlayers } from './aims.ts';
export { fraction, odds } from './odds.ts';
export type * from './results.ts';
export { simulate } from './simulate.ts';
export { turnProfile } from './solve-turn.ts';
export { solve } from './solve.ts';
export { during, finish, type Work } from './work.ts';
