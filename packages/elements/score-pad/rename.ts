import { fold } from '../../engine/index.ts';
import type { Entry } from '../../language/index.ts';
import { Match } from '../match/match.ts';

/** Everybody who has ever had a seat in the game. */
export const everyone = ({ players, entries }: Match): string[] =>
  players.concat(
    entries.flatMap(
      (entry) => ('move' in entry && entry.move.type === 'join' && entry.move.name) || [],
    ),
  );

/** The same game, as if the player had had the new name from the start. */
export function renamed(match: Match, from: string, to: string): Match {
  const swap = (name: string): string => (fold(name) === fold(from) ? to : name);
  const entries = match.entries.map((entry): Entry => {
    if (!('move' in entry)) return entry;
    const { move, player } = entry;
    return {
      move: 'name' in move ? { ...move, name: swap(move.name) } : move,
      player: player && swap(player),
    };
  });
  const copy = new Match(match.rules, match.players.map(swap), entries, match.bots.map(swap));
  copy.began = match.began;
  return copy;
}
