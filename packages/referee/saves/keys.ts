import { hash } from '../../engine/index.ts';
import { parsePlayers, type Rules } from '../../language/index.ts';

/** Stored games are found by this, so it must never change. */
export const hashOf = (rules: Rules): string => hash(rules.lines.join('\n')).toString(36);

/** Stands for a `players` attribute, however it is spaced and quoted. Saves hold it, so it must never change. */
export const seatingOf = (players?: string | null): string =>
  hash(parsePlayers(players ?? '').join('\n')).toString(36);

/** A key is `housedice:NAME:HASH:NUMBER`. Each new game takes the next number, so none is overwritten. */
export const keyOf = (name: string, hash: string, number: number): string =>
  `housedice:${name}:${hash}:${number}`;

export interface Place {
  readonly key: string;
  readonly hash: string;
  readonly number: number;
}

/** Where the games of one `save` name are stored, under any rules, the highest numbers first. */
export const placesOf = (name: string, keys: readonly string[]): Place[] =>
  keys
    .flatMap((key) => {
      const [, owner, hash, number] = /^housedice:(.*):(\w+):(\d+)$/s.exec(key) ?? [];
      return owner === name ? [{ key, hash: hash!, number: Number(number) }] : [];
    })
    .sort((a, b) => b.number - a.number);
