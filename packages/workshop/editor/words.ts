import type { Effect } from '../../language/index.ts';

/** What is offered for each kind of effect, and in which games or lines it can stand. */
export const EFFECTS: Partial<
  Record<Effect['kind'], [words: string, needs?: 'tokens' | 'landing']>
> = {
  gain: ['gain 500'],
  lose: ['lose 500'],
  'lose all': ['lose all points'],
  farkle: ['farkle'],
  win: ['win the game'],
  'send back': ['they go back to their previous total', 'landing'],
  'pass left': ['pass a token left', 'tokens'],
  'pass right': ['pass a token right', 'tokens'],
  'feed kitty': ['put a token in the kitty', 'tokens'],
  'take tokens': ['take a token from a rival', 'tokens'],
  'take kitty': ['take the kitty', 'tokens'],
};
