// All that the solver reads of a game's statements and settings, it reads in this folder.
export type { Model, Sheet, Target } from './model.ts';
export { changesTotal, does, surely, type Act, type Reaction } from './reactions.ts';
export { modelOf } from './read.ts';
export { turnAlone, withBonuses, withoutReactions } from './variants.ts';
