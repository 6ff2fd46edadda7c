import { parsePlayers } from '../language/index.ts';

const BOT_MARK = /\s*\(bot\)$/i;

/** The names in a `players` attribute, and those of them that are marked as bots'. */
export function seatsIn(attribute: string): { players: string[]; bots: string[] } {
  const written = parsePlayers(attribute);
  const players = written.map((name) => name.replace(BOT_MARK, ''));
  return { players, bots: players.filter((name, seat) => name !== written[seat]) };
}
