import { fold } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Referee, Renaming } from '../referee.ts';
import type { SavedGame } from './saved-game.ts';
import { readSave } from './saved-text.ts';

/** What a tally needs of a game. */
interface Result {
  readonly game: string;
  readonly began?: number;
  readonly players: readonly string[];
  readonly winners?: readonly string[];
  readonly renamings: readonly Renaming[];
}

type Wins = [name: string, games: number][];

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

function resultOf({ rules, names, steps, renamings }: Referee, began?: number): Result {
  return { game: rules.name, began, players: names, winners: steps.state.winners, renamings };
}

/** Only the result of a save is kept, not its replayed game. A faulty one has none. */
const replayed = /* @__PURE__ */ new WeakMap<SavedGame, Result | undefined>();

/** The tally of the games of this name. Undefined while there are saves left to replay: ask again. */
export function winsIn(rules: Rules, earlier: SavedGame[], running?: Referee): Wins | undefined {
  let room = SLICE;
  for (const saved of earlier.filter((saved) => !replayed.has(saved))) {
    if (room < 0) return undefined;
    room -= saved.text.length;
    const { referee, fault } = readSave(saved.text, rules);
    replayed.set(saved, fault ? undefined : resultOf(referee!, saved.began));
  }
  const results = earlier.map((saved) => replayed.get(saved));
  if (running) results.unshift(resultOf(running, running.began));
  return tally(results.flatMap((result) => (result?.game === rules.name ? result : [])));
}
