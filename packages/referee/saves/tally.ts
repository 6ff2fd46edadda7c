import { fold } from '../../engine/index.ts';
import type { Referee, Renaming } from '../referee.ts';
import { resultOf, type Result, type SavedGame } from './saved-game.ts';

export type Wins = [name: string, games: number][];

/** So many characters of saves are replayed at a time: a weekend's worth, in a few dozen milliseconds. */
const SLICE = 40_000;

/** The players of a game by the names that they have been given since. */
function namesToday({ players, renamings: known }: Result, all: readonly Renaming[]): string[] {
  return all
    .filter((renaming) => !known.some((own) => String(own) === String(renaming)))
    .reduce(
      (names, [from, to]) =>
        // Where both names played, they are two people.
        names.some((name) => fold(name) === fold(to) && fold(to) !== fold(from))
          ? names
          : names.map((name) => (fold(name) === fold(from) ? to : name)),
      [...players],
    );
}

/** Who has won how many of the finished games, the most first. Of copies of a game, the first counts. */
export function tally(results: readonly Result[]): Wins {
  const made = results.flatMap(({ renamings }) => renamings);
  const renamings = [...new Map(made.map((each) => [String(each), each])).values()].sort(
    (a, b) => a[2] - b[2],
  );
  const counted = new Set<unknown>();
  const wins = new Map<string, Wins[number]>();
  for (const result of results) {
    const { began, players, winners } = result;
    if (!winners || counted.has(began ?? result)) continue;
    counted.add(began ?? result);
    namesToday(result, renamings).forEach((name, seat) => {
      const [spelling, count] = wins.get(fold(name)) ?? [name, 0];
      wins.set(fold(name), [spelling, count + +winners.includes(players[seat]!)]);
    });
  }
  return [...wins.values()].sort((a, b) => b[1] - a[1]);
}

/** The tally of the games of one name. Undefined while there are saves left to replay: ask again. */
export function winsIn(
  game: string,
  earlier: readonly SavedGame[],
  running?: Referee,
): Wins | undefined {
  let room = SLICE;
  for (const saved of earlier) {
    if (saved.result !== undefined) continue;
    if (room < 0) return undefined;
    room -= saved.text.length;
    saved.weigh();
  }
  const results = [running && resultOf(running), ...earlier.map(({ result }) => result)];
  return tally(results.flatMap((result) => (result?.game === game ? result : [])));
}
