import { Extra } from '../../extras/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import { seatingOf } from './keys.ts';
import type { SavedGame } from './saved-game.ts';
import type { Claim, Shelf, Store } from './shelf.ts';
import storage from './storage.extra.ts';

/** It is not needed until games are given a name to be saved under, or the `earlier` ones are asked for. */
export const STORAGE = /* @__PURE__ */ new Extra(storage);

/** Called whenever the game comes from storage: after `use`, `resume` or another tab. */
export type Loaded = (now: Referee | undefined, fromOtherTab: boolean, before?: Referee) => void;

/** What another tab has stored, as a `storage` event tells it. */
type Write = { readonly key?: string | null; readonly newValue?: string | null };

/** A browser tells only its other tabs of a change, so the elements of one page tell each other. */
const connected = /* @__PURE__ */ new Set<Saves>();

/**
 * Keeps an element's game in storage: saved after every change, and in step with other tabs.
 * Call `use` when the rules or the name change, and `begin` with each new game.
 */
export class Saves {
  /** The game that is being saved. */
  referee: Referee | undefined;
  /** Why the latest change could not be stored. Play goes on, and every change tries again. */
  trouble: 'blocked' | 'full' | undefined;
  /** The newest save, if something is wrong with it. It stays as it is: play goes on under a new key. */
  faulty: SavedGame | undefined;
  /** An unfinished game under an earlier version of these rules, until a move is made in another. */
  older: SavedGame | undefined;
  /** What another tab made of this game at the same time, until the next move. */
  beside: SavedGame | undefined;

  readonly #store: Store;
  readonly #changed: () => void;
  readonly #loaded: Loaded;
  /** What was last read or written of each game. */
  readonly #stored = new WeakMap<Referee, SavedGame>();
  /** Earlier games that storage would not take. They last as long as the page, and are written out when asked for. */
  readonly #unstored = new Map<Referee, SavedGame | undefined>();
  #shelf: Shelf | undefined;
  /** The newest save, as it was last seen. */
  #seen: string | undefined;
  /** The game's revisions after this one were all written here. */
  #inherited = 0;
  #unwatch: (() => void) | undefined;

  constructor(store: Store, changed: () => void, loaded: Loaded) {
    this.#store = store;
    this.#changed = changed;
    this.#loaded = loaded;
  }

  /** From now on it hears of the writes of the others on its page. */
  connect(): void {
    connected.add(this);
    this.catchUp();
  }

  disconnect(): void {
    connected.delete(this);
  }

  /** Loads the newest game of this name, rules and `players`. Without a name, or with `off`, nothing is stored. */
  use(name?: string, rules?: Rules, players?: string, claims: Claim = () => true): void {
    this.follow(undefined);
    const seating = seatingOf(players);
    const saved = rules && name !== undefined && name !== 'off';
    this.#shelf = saved
      ? new STORAGE.module.Shelf(this.#store, { name, rules, seating, claims })
      : undefined;
    this.trouble = undefined;
    this.#load(false);
  }

  /** Turns to the games of other `players`. If they have one, it is loaded; else the running one stays. */
  reseat(players: string | undefined): boolean {
    const seating = seatingOf(players);
    if (!this.#shelf || seating === this.#shelf.owner.seating) return false;
    const owner = { ...this.#shelf.owner, seating, claims: () => false };
    this.#shelf = new STORAGE.module.Shelf(this.#store, owner);
    const found = !!this.#attempt((shelf) => shelf.newest);
    if (found) this.#load(false);
    return found;
  }

  /** Saves this game from now on. The one before it stays in storage, unless it is to be replaced. */
  begin(referee: Referee | undefined, replace = false): void {
    const before = this.referee;
    if (replace && before) {
      const saved = this.#stored.get(before);
      this.#stored.delete(before);
      this.referee = undefined;
      if (saved && referee && !this.#stored.has(referee)) this.#stored.set(referee, saved);
      else if (saved) this.forget(saved);
    }
    if (this.faulty?.reading.referee) this.faulty = undefined;
    this.follow(referee);
    this.#save();
  }

  /** As `begin`, for a game that starts by itself on load: nothing is stored before its first move. */
  follow(referee: Referee | undefined): void {
    const before = this.referee;
    if (before?.entries[0] && (this.trouble || !this.#shelf)) this.#unstored.set(before, undefined);
    this.#unstored.delete(referee!);
    this.#unwatch?.();
    this.#unwatch = referee?.watch(() => this.#save());
    this.#inherited = this.#stored.get(referee!)?.revision ?? 0;
    this.referee = referee;
  }

  /** The game in a save, to be played on. Unless the save is faulty, `begin` will carry it on. */
  take(game: SavedGame): Referee | undefined {
    const { referee, fault } = game.reading;
    if (!fault && game.place) this.#stored.set(referee!, game);
    this.#shelf?.release(game);
    return referee;
  }

  /** Makes an earlier game the newest one. */
  resume(game: SavedGame): void {
    this.begin(this.take(game));
    this.#loaded(this.referee, false);
  }

  /** Whether games are meant to be stored at all. */
  get stores(): boolean {
    return !!this.#shelf;
  }

  /** Every game of this name but the running one, the newest first. */
  earlier(): SavedGame[] {
    const { byBeginning, savedGame, writeSave } = STORAGE.module;
    const unstored = [...this.#unstored].map(([referee, game]) => {
      game ??= savedGame(writeSave(referee), referee.rules, undefined, referee);
      this.#unstored.set(referee, game);
      return game;
    });
    const newer = [this.referee!, ...this.#unstored.keys()];
    const stale = newer.map((referee) => this.#stored.get(referee)?.place!.key);
    return (this.#attempt((shelf) => shelf.games) ?? [])
      .filter(({ place }) => !stale.includes(place!.key))
      .concat(unstored)
      .sort(byBeginning);
  }

  /** Whether an earlier game was played by this very element: its rules, its `players`. */
  owns(game: SavedGame): boolean {
    return !game.place || this.#shelf!.owns(game);
  }

  /** The element's own earlier games that could be played on. */
  setAside(): SavedGame[] {
    return this.earlier().filter(
      (game) => this.owns(game) && !game.reading.fault && game.reading.referee!.entries[0],
    );
  }

  /** Deletes an earlier game. */
  forget(game: SavedGame): void {
    const referee = game.place ? undefined : game.reading.referee;
    const key = (game.place ?? this.#stored.get(referee!)?.place)?.key;
    this.#unstored.delete(referee!);
    if (key) this.#attempt(() => this.#store.remove(key));
    for (const notice of ['faulty', 'older', 'beside'] as const)
      if (this[notice]?.place!.key === key) this[notice] = undefined;
    // There may be room now.
    if (this.trouble) this.#save();
    this.#changed();
  }

  /** Moves that could not be stored exist only here, so they are never dropped for another tab's. */
  catchUp(write?: Write): void {
    const newest = !this.trouble && this.#attempt((shelf) => shelf.newest);
    if (!newest || newest.text === this.#seen) return;
    if (this.#writtenOver(newest, write)) this.#save();
    else this.#load(true);
  }

  get #neighbours(): Saves[] {
    return [...connected].filter((other) => other !== this);
  }

  #load(fromOtherTab: boolean): void {
    const before = this.referee;
    const game = this.#attempt((shelf) => shelf.newest);
    this.#seen = game?.text;
    this.faulty = game?.reading.fault && game;
    this.follow(game && this.take(game));
    this.beside = game && this.#attempt((shelf) => shelf.beside(game));
    const shown = this.#neighbours.map((saves) => saves.#shelf?.hash);
    this.older = this.referee?.entries[0]
      ? undefined
      : this.#attempt((shelf) => shelf.beforeEdit(shown));
    this.#loaded(this.referee, fromOtherTab, before);
    this.#changed();
  }

  /** Tabs hear of each other late. One that gave its write a number used here had not seen ours. */
  #writtenOver({ place, text }: SavedGame, write?: Write): boolean {
    const ours = this.#stored.get(this.referee!);
    if (ours?.place!.key !== place!.key) return false;
    return [text, (write?.key === place!.key && write.newValue) || '']
      .map(STORAGE.module.labelIn)
      .some(({ revision }) => revision > this.#inherited && revision <= ours.revision);
  }

  #save(): void {
    const { referee } = this;
    this.#changed();
    if (!referee) return;
    if (referee.entries[0]) this.older = undefined;
    const game = this.#attempt((shelf) => shelf.write(referee, this.#stored.get(referee)));
    if (!game) return;
    this.#stored.set(referee, game);
    this.trouble = undefined;
    this.#seen = game.text;
    this.beside = this.#attempt((shelf) => shelf.beside(game));
    for (const saves of this.#neighbours) saves.catchUp();
  }

  #attempt<T>(use: (shelf: Shelf) => T): T | undefined {
    try {
      return this.#shelf && use(this.#shelf);
    } catch (error) {
      this.trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
