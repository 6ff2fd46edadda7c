import { hash } from '../../engine/index.ts';
import { parsePlayers, type Rules } from '../../language/index.ts';
import { hashOf, keyOf, placesOf, type Place } from './keys.ts';
import { isEditOf, SavedGame } from './saved-game.ts';

/** Stands for a `players` attribute, however it is spaced and quoted. Saves hold it, so it must never change. */
export const seatingOf = (players?: string | null): string =>
  hash(parsePlayers(players ?? '').join('\n')).toString(36);

/** One page's way to its storage. Any method may throw, as `localStorage` does. */
export interface Store {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** Whether a save that names no seating is for this element. */
export type Claim = (game: SavedGame) => boolean;

/**
 * The stored games of one `save` name, as one element sees them. Those with its rules and its
 * `players` are its own. Every method throws where storage is blocked.
 */
export class Shelf {
  readonly rules: Rules;
  readonly hash: string;
  readonly seating: string;

  readonly #store: Store;
  readonly #name: string;
  readonly #claims: Claim;
  readonly #known = new Map<string, SavedGame>();

  constructor(store: Store, name: string, rules: Rules, seating: string, claims: Claim) {
    this.#store = store;
    this.#name = name;
    this.rules = rules;
    this.hash = hashOf(rules);
    this.seating = seating;
    this.#claims = claims;
  }

  /** The one that is being played: of the element's own, that with the highest number. */
  get newest(): SavedGame | undefined {
    for (const place of this.#places()) {
      const game = place.hash === this.hash && this.read(place);
      if (game && this.owns(game)) return game;
    }
    return undefined;
  }

  /** A number that no game of these rules has had. */
  get free(): Place {
    return this.placeOf((this.#places().find(({ hash }) => hash === this.hash)?.number ?? 0) + 1);
  }

  /** Every game, but for those that have since been carried on here as a copy. */
  get games(): SavedGame[] {
    const all = this.#places().map((place) => this.read(place));
    const own = all.filter((game) => this.owns(game));
    const carried = new Map(own.reverse().map(({ began, revision }) => [began, revision]));
    return all.filter(
      (game) => this.owns(game) || !game.began || !(carried.get(game.began)! > game.revision),
    );
  }

  /** The unfinished game that the element had before its rules were edited. `shown` are others' hashes. */
  beforeEdit(shown: readonly unknown[]): SavedGame | undefined {
    const passed = new Set([this.hash, ...shown]);
    if (this.#places().every(({ hash }) => passed.has(hash))) return undefined;
    return this.games
      .filter((game) => {
        const { hash } = game.place!;
        return !passed.has(hash) && this.#seats(game) && passed.add(hash);
      })
      .sort(byBeginning)
      .find((game) => {
        const referee = isEditOf(this.rules.lines, game.ruleLines) && game.reading.referee;
        return referee && referee.entries[0] && !referee.state.winners;
      });
  }

  reseated(seating: string): Shelf {
    return new Shelf(this.#store, this.#name, this.rules, seating, () => false);
  }

  placeOf(number: number): Place {
    return { key: keyOf(this.#name, this.hash, number), hash: this.hash, number };
  }

  owns(game: SavedGame): boolean {
    const { key, number } = game.place!;
    return key === this.placeOf(number).key && this.#seats(game);
  }

  read(place: Place): SavedGame {
    const text = this.#store.get(place.key) ?? '';
    const known = this.#known.get(place.key);
    if (known?.text === text) return known;
    const game = new SavedGame(text, this.rules, place);
    this.#known.set(place.key, game);
    return game;
  }

  /** For a save whose game is being played on, and so is no longer what its text says. */
  release({ place }: SavedGame): void {
    this.#known.delete(place?.key ?? '');
  }

  #places(): Place[] {
    return placesOf(this.#name, this.#store.keys());
  }

  #seats(game: SavedGame): boolean {
    return game.seating ? game.seating === this.seating : this.#claims(game);
  }
}

/** The latest first. */
export const byBeginning = (a: SavedGame, b: SavedGame): number => (b.began ?? 0) - (a.began ?? 0);
