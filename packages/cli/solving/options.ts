import { MOST_PLAYERS } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import { refusal, UsageError, type Call, type InputError } from '../command.ts';
import { options as wording, wrongPlayers } from './wording.ts';

export function textOption({ options }: Call, flag: string): string | undefined {
  const text = options[flag];
  return typeof text === 'string' ? text : undefined;
}

export function wholeOption(call: Call, flag: string, most: number): number | undefined {
  const text = textOption(call, flag);
  if (text === undefined) return undefined;
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : 0;
  if (value < 1 || value > most) throw new UsageError(wording.whole(flag, 1, most));
  return value;
}

export function oneOf<Word extends string>(
  what: string,
  given: string,
  known: readonly Word[],
): Word {
  const word = known.find((each) => each === given.trim().toLowerCase());
  if (!word) throw new UsageError(wording.oneOf(what, given, known));
  return word;
}

export const notForPlayers = (name: string, { players }: Rules, given: number): InputError =>
  refusal(
    name,
    'players',
    wrongPlayers(given, players.min, Math.min(players.max ?? Infinity, MOST_PLAYERS)),
  );
