import { choices, sum, valued, without } from './dice.ts';
import type { Reason } from './reason.ts';
import type { State } from './state.ts';

const rolled = ({ program, turn }: State): number => sum(valued(turn.loose, program.values));

/** Every choice of open tiles that adds up to the roll, the fewest tiles first. */
export function shuts(state: State): number[][] {
  const needed = rolled(state);
  const small = state.turn.tiles.filter((tile) => tile <= needed);
  const all = choices(small).filter((tiles) => tiles.length && sum(tiles) === needed);
  return all.sort((a, b) => a.length - b.length) as number[][];
}

export function whyNotShut(state: State, tiles: readonly number[]): Reason | undefined {
  const tile = tiles.find((_, at) => !without(state.turn.tiles, tiles.slice(0, at + 1)));
  if (tile !== undefined) return { code: 'tile-not-open', tile };
  const [needed, given] = [rolled(state), sum(tiles)];
  return needed === given ? undefined : { code: 'tile-sum', needed, given };
}
