import { whyNotNewPlayers } from '../engine/index.ts';
import { parsePlayers, type Rules } from '../language/index.ts';
import { refusal, say, setupWords } from '../wording/index.ts';
import { Referee } from './referee.ts';

const BOT_MARK = /\s*\(bot\)$/i;

/** The names in a `players` attribute, and those of them that are marked as bots'. */
export function seatsIn(attribute: string): { players: string[]; bots: string[] } {
  const written = parsePlayers(attribute);
  const players = written.map((name) => name.replace(BOT_MARK, ''));
  return { players, bots: players.filter((name, seat) => name !== written[seat]) };
}

/** The new game that a `players` attribute asks for, or why those players will not do. */
export function seatedGame(
  rules: Rules,
  attribute: string,
  withBots = false,
): Referee | { code: string; message: string } {
  const { players, bots } = withBots
    ? seatsIn(attribute)
    : { players: parsePlayers(attribute), bots: [] };
  const reason = whyNotNewPlayers(rules, players);
  if (!reason) return new Referee(rules, players, [], bots);
  const message = setupWords.badPlayers({ players: attribute, why: refusal(reason, rules) });
  return { code: reason.code, message: say(message) };
}
