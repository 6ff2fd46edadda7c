import { playedLines, type Rules } from '../../language/index.ts';
import type { Referee, Renaming } from '../referee.ts';
import type { Place } from './keys.ts';
import { beganIn, commentIn, readSave, type Reading } from './saved-text.ts';

/** What a tally needs of a game. */
export interface Result {
  readonly game: string;
  readonly began: number | undefined;
  readonly players: readonly string[];
  readonly winners: readonly string[] | undefined;
  readonly renamings: readonly Renaming[];
}

export const resultOf = ({ rules, names, state, began, renamings }: Referee): Result => ({
  game: rules.name,
  began,
  players: names,
  winners: state.winners,
  renamings,
});

export const revisionIn = (text: string): number => Number(commentIn(text, 'revision')) || 0;

/** One save. Its comments are read at once, but its moves are replayed only when they are wanted. */
export class SavedGame {
  readonly text: string;
  /** A game that could not be stored has none. */
  readonly place: Place | undefined;
  /** Copies of one game have the same. */
  readonly began: number | undefined;
  /** Absent from a save that does not say which page's players it is for. */
  readonly seating: string | undefined;
  readonly revision: number;
  /** Null for a faulty save; undefined until `weigh` has been called. */
  result: Result | null | undefined;

  readonly #ours: Rules;
  #reading: Reading | undefined;

  constructor(text: string, ours: Rules, place?: Place, referee?: Referee) {
    this.text = text;
    this.place = place;
    this.began = beganIn(text);
    this.seating = commentIn(text, 'seating');
    this.revision = revisionIn(text);
    this.#ours = ours;
    this.#reading = referee && { text, referee };
    this.result = referee && resultOf(referee);
  }

  get reading(): Reading {
    return (this.#reading ??= readSave(this.text, this.#ours));
  }

  get ruleLines(): string[] {
    return this.text.match(/(?<=^rule: ).*/gm) ?? [];
  }

  /** Finds the result, and lets go of the replayed game. */
  weigh(): void {
    const { referee, fault } = this.#reading ?? readSave(this.text, this.#ours);
    this.result = fault ? null : { ...resultOf(referee!), began: this.began };
  }
}

/** Whether some rules look like an edit of others, rather than another game of the site. */
export function isEditOf(lines: readonly string[], earlier: readonly string[]): boolean {
  const nameIn = (all: readonly string[]): unknown => all.find((line) => line.startsWith('game:'));
  const played = (all: readonly string[]): string => playedLines(all).join('\n');
  if (nameIn(lines) !== nameIn(earlier)) return played(lines) === played(earlier);
  return (
    !!nameIn(lines) || lines.filter((line) => earlier.includes(line)).length * 2 > lines.length
  );
}
