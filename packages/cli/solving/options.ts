import { plural } from '../../authoring/index.ts';
import { MOST_PLAYERS } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { say } from '../../wording/index.ts';
import { refusal, UsageError, type Call, type InputError } from '../command.ts';

export function whole(options: Call['options'], flag: string, most: number): number | undefined {
  const text = options[flag];
  if (text === undefined) return undefined;
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : 0;
  if (value >= 1 && value <= most) return value;
  throw new UsageError(`--${flag} takes a whole number from 1 to ${say(most)}.`);
}

export function oneOf<Word extends string>(
  what: string,
  given: string,
  known: readonly Word[],
): Word {
  const word = known.find((each) => each === given.trim().toLowerCase());
  if (word) return word;
  throw new UsageError(`There is no ${what} "${given}". Choose from: ${known.join(', ')}.`);
}

export function notForPlayers(name: string, { players }: Rules, given: number): InputError {
  const most = Math.min(players.max ?? Infinity, MOST_PLAYERS);
  const seats = `${players.min === most ? '' : `${players.min} to `}${plural(most, 'player')}`;
  return refusal(name, 'players', `This game is for ${seats}, not ${given}.`);
}
