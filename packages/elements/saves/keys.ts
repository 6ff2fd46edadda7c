import type { Rules } from '../../engine/index.ts';

/** FNV-1a over the UTF-16 units of the canonical rules. Stored games depend on it: never change it. */
export function hashOf(rules: Rules): string {
  let hash = 0x811c9dc5;
  for (const unit of rules.lines.join('\n').split('')) {
    hash = Math.imul(hash ^ unit.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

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
