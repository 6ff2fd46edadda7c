import { whyNotNewPlayers } from '../engine/index.ts';
import { parsePlayers, type Rules } from '../language/index.ts';
import { authorWords, refusal, sayInEnglish, type Message } from '../wording/index.ts';
import { Referee } from './referee.ts';

/** A name without the mark that makes it a bot's. */
export const unmarked = (name: string): string => name.replace(/\s*\(bot\)$/i, '');

/** The names in a `players` attribute, and those of them that are marked as bots'. */
export function seatsIn(attribute: string): { players: string[]; bots: string[] } {
  const written = parsePlayers(attribute);
  const players = written.map(unmarked);
  return { players, bots: players.filter((name, seat) => name !== written[seat]) };
}

/** The new game that a `players` attribute asks for, or why those players will not do: for its author, and for a reader. */
export function seatedGame(
  rules: Rules,
  attribute: string,
  withBots = false,
): Referee | { code: string; message: string; why: Message } {
  const { players, bots } = withBots
    ? seatsIn(attribute)
    : { players: parsePlayers(attribute), bots: [] };
  const reason = whyNotNewPlayers(rules, players);
  if (!reason) return new Referee(rules, players, [], bots);
  const why = refusal(reason, rules);
  return {
    code: reason.code,
    message: sayInEnglish(authorWords.badPlayers({ players: attribute, why })),
    why,
  };
}
