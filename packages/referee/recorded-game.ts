import { whyNotPlayers } from '../engine/index.ts';
import type { Entry, GameRecord, Rules } from '../language/index.ts';
import { Referee } from './referee.ts';
import { botsIn } from './saves/saved-text.ts';
import { unmarked } from './seating.ts';

/** The game in a record. Its bots are those that a table noted in it, and any with `(bot)` after their name. */
export function recordedGame(rules: Rules, record: GameRecord, text: string): Referee {
  const plain = record.players.map(unmarked);
  // Where the mark is all that tells two players apart, or all of a name, it is part of the name.
  const strip = whyNotPlayers(rules, plain) ? (name: string): string => name : unmarked;
  const players = record.players.map(strip);
  const entries = record.entries.map((entry): Entry => {
    if (!('move' in entry)) return entry;
    const { move, player } = entry;
    const named = 'name' in move ? { ...move, name: strip(move.name) } : move;
    return { ...entry, move: named, player: player && strip(player) };
  });
  const noted = botsIn(text, players);
  const bots = players.filter(
    (name, seat) => name !== record.players[seat] || noted.includes(name),
  );
  return new Referee(rules, players, entries, bots);
}
