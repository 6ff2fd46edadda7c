import { playedLines, type Rules } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import type { Place } from './keys.ts';
import { beganIn, labelIn, readSave, type Label, type Reading } from './saved-text.ts';

export interface SavedGame extends Label {
  readonly text: string;
  /** A game that could not be stored has none. */
  readonly place?: Place;
  /** Copies of one game have the same. */
  readonly began?: number;
  readonly reading: Reading;
}

/** Its comments are read at once, but its moves are replayed only when they are wanted. */
export function savedGame(text: string, ours: Rules, place?: Place, referee?: Referee): SavedGame {
  let reading: Reading | undefined = referee && { referee };
  return {
    text,
    place,
    began: beganIn(text),
    ...labelIn(text),
    get reading() {
      return (reading ??= readSave(text, ours));
    },
  };
}

/** The latest first. */
export const byBeginning = (a: SavedGame, b: SavedGame): number => (b.began ?? 0) - (a.began ?? 0);

/** Whether these rules look like an edit of the save's, rather than another game of the site. */
export function isEditOf({ lines }: Rules, { text }: SavedGame): boolean {
  const earlier: string[] = text.match(/(?<=^rule: ).*/gm) ?? [];
  const nameIn = (all: readonly string[]): unknown => all.find((line) => line.startsWith('game:'));
  const played = (all: readonly string[]): string => playedLines(all).join('\n');
  if (nameIn(lines) !== nameIn(earlier)) return played(lines) === played(earlier);
  return (
    !!nameIn(lines) || lines.filter((line) => earlier.includes(line)).length * 2 > lines.length
  );
}
