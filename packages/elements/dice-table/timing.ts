// How long things take at a table, and when a bot waits.
import type { Position } from '../../referee/index.ts';
import { isRollCall } from './roll-call.ts';

/** In milliseconds: a roll; a bot's thought; the time to take in one turn before a bot plays on. */
export const TUMBLE = 600;
export const THINK = 750;
export const HANDOVER = 1300;
/** A game that another tab has just moved is running there, and its bots must not be raced. */
export const GIVE_WAY = 3000;

/** A bot does not begin a round that the people might rather not play. */
export function leavesItToPeople(position: Position): boolean {
  // The game may still be ended while bets are being made, but the first of them has settled it.
  const betting =
    position.events.some(({ type }) => type === 'say') &&
    !position.events.some(({ type }) => type === 'turn');
  return !betting && position.try({ type: 'end' }).ok;
}

/** In a roll call no person waits for a bot, and bots alone pause once, over the dice. */
export const speaksAtOnce = (position: Position, bots: readonly string[]): boolean =>
  isRollCall(position) &&
  (position.events.every(({ type }) => type !== 'roll') ||
    position.view.players.some(({ name, standing }) => standing && !bots.includes(name)));
