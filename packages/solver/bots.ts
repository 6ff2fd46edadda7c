import type { Move, Random, State } from '../engine/index.ts';
import { optionsOf } from './advice/ranking.ts';

export type Bot = (state: State) => Move | 'roll';

/** Any legal move, each as likely as another. Like every bot, it never calls the end of a game. */
export const randomBot =
  (random: Random): Bot =>
  (state) => {
    const options = optionsOf(state);
    return options[options.length > 1 ? random(options.length) : 0]!;
  };
