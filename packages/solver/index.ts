export { adviser, quickMove, type Adviser } from './positions.ts';
export { causes, changesTotal, usualPlayers } from './aims.ts';
export { fraction, odds } from './odds.ts';
export { CALLED_AFTER } from './playout.ts';
export type * from './results.ts';
export { BOTS, simulate } from './simulate.ts';
export { turnProfile } from './solve-turn.ts';
export { solve } from './solve.ts';
export { during, finish, type Work } from './work.ts';
