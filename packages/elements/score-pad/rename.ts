import { fold, whyNotNewPlayers, type Reason } from '../../engine/index.ts';
import type { Entry } from '../../language/index.ts';
import type { Referee } from '../../referee/index.ts';

/** Everybody who has ever had a seat in the game. */
const everyone = ({ players, entries }: Referee): string[] =>
  players.concat(
    entries.flatMap(
      (entry) => ('move' in entry && entry.move.type === 'join' && entry.move.name) || [],
    ),
  );

/** Those who have left are still in the record, so their names are taken too. */
export function whyNotRename(match: Referee, from: string, to: string): Reason | undefined {
  const taken = everyone(match).some((name) => fold(name) === fold(to) && fold(to) !== fold(from));
  return whyNotNewPlayers({ ...match.rules, players: { min: 1 } }, taken ? [to, to] : [to]);
}

/** The same game, as if the player had had the new name from the start. */
export function renamed(match: Referee, from: string, to: string): Referee {
  const swap = (name: string): string => (fold(name) === fold(from) ? to : name);
  const entries = match.entries.map((entry): Entry => {
    if (!('move' in entry)) return entry;
    const { move, player } = entry;
    return {
      move: 'name' in move ? { ...move, name: swap(move.name) } : move,
      player: player && swap(player),
    };
  });
  return match.copy({
    players: match.players.map(swap),
    entries,
    bots: match.bots.map(swap),
    renamings: [...match.renamings, [from, to, Date.now()]],
  });
}
