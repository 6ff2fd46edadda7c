import { chain, list, say, setupWords, type Value } from '../wording/index.ts';

/**
 * Each player rolls a die, and those who tie for highest roll again. The winner takes the first
 * seat, and everybody keeps their neighbours.
 */
export function rollOff(
  names: readonly string[],
  die: () => number,
): { names: string[]; note: string } {
  const words = setupWords.rollOff;
  const rounds: Value[] = [];
  let left = names;
  while (left.length > 1) {
    const round = left.map((name) => ({ name, face: die() }));
    const highest = Math.max(...round.map(({ face }) => face));
    left = round.filter(({ face }) => face === highest).map(({ name }) => name);
    rounds.push(list(round.map(words.die)));
  }
  const seat = names.indexOf(left[0]!);
  return {
    names: [...names.slice(seat), ...names.slice(0, seat)],
    note: say(words.note({ rolls: chain(rounds, words.again), player: left[0]! })),
  };
}
