import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Rules } from '../../language/index.ts';
import type { Referee } from '../../referee/index.ts';
import { revisionIn, SavedGame } from './saved-game.ts';
import { commentIn, writeSave } from './saved-text.ts';
import { byBeginning, seatingOf, Shelf, type Claim } from './shelf.ts';

/** A browser tells only its other tabs of a change, so the elements of one page tell each other. */
const onThisPage = /* @__PURE__ */ new Set<Saves>();

/**
 * Keeps an element's game in `localStorage`: saved after every change, and in step with other tabs.
 * Call `use` when the rules or the name change, `begin` with each new game, and render
 * `saveNotices`.
 */
export class Saves implements ReactiveController {
  /** The game that is being saved. */
  match: Referee | undefined;
  /** Why the latest change could not be stored. Play goes on, and every change tries again. */
  trouble: 'blocked' | 'full' | undefined;
  /** The newest save, if something is wrong with it. It stays as it is: play goes on under a new key. */
  faulty: SavedGame | undefined;
  /** An unfinished game under an earlier version of these rules, until a move is made in another. */
  older: SavedGame | undefined;
  /** What another tab made of this game at the same time, until the next move. */
  beside: SavedGame | undefined;

  readonly #host: ReactiveControllerHost;
  readonly #loaded: (match: Referee | undefined, fromOtherTab: boolean) => void;
  /** What was last read or written of each game. */
  readonly #stored = new WeakMap<Referee, SavedGame>();
  /** Earlier games that storage would not take. They last as long as the page. */
  readonly #unstored = new Set<Referee>();
  #shelf: Shelf | undefined;
  /** The newest save, as it was last seen. */
  #seen: string | undefined;
  /** The game's revisions after this one were all written here. */
  #inherited = 0;
  #unwatch: (() => void) | undefined;

  /** `loaded` is called whenever the game comes from storage: after `use`, `resume` or another tab. */
  constructor(
    host: ReactiveControllerHost,
    loaded: (match: Referee | undefined, fromOtherTab: boolean) => void,
  ) {
    this.#host = host;
    this.#loaded = loaded;
    host.addController(this);
  }

  hostConnected(): void {
    onThisPage.add(this);
    addEventListener('storage', this.#catchUp);
    addEventListener('pageshow', this.#catchUp);
    this.#catchUp();
  }

  hostDisconnected(): void {
    onThisPage.delete(this);
    removeEventListener('storage', this.#catchUp);
    removeEventListener('pageshow', this.#catchUp);
  }

  /** Loads the newest game of this name, rules and `players`. Without a name, or with `off`, nothing is stored. */
  use(name: string | undefined, rules?: Rules, players?: string, claims: Claim = () => true): void {
    this.follow(undefined);
    const saved = rules && name !== undefined && name !== 'off';
    this.#shelf = saved ? new Shelf(name, rules, seatingOf(players), claims) : undefined;
    this.trouble = undefined;
    this.#load(false);
  }

  /** Turns to the games of other `players`. If they have one, it is loaded; else the running one stays. */
  reseat(players: string | undefined): boolean {
    const seating = seatingOf(players);
    if (!this.#shelf || seating === this.#shelf.seating) return false;
    this.#shelf = this.#shelf.reseated(seating);
    const found = !!this.#attempt((shelf) => shelf.newest);
    if (found) this.#load(false);
    return found;
  }

  /** Saves this game from now on. The one before it stays in storage, unless it is to be replaced. */
  begin(match: Referee | undefined, replace = false): void {
    const before = this.match;
    if (replace && before) {
      const saved = this.#stored.get(before);
      this.#stored.delete(before);
      this.match = undefined;
      if (saved && match && !this.#stored.has(match)) this.#stored.set(match, saved);
      else if (saved) this.forget(saved);
    }
    if (this.faulty?.reading.match) this.faulty = undefined;
    this.follow(match);
    this.#save();
  }

  /** As `begin`, for a game that starts by itself on load: nothing is stored before its first move. */
  follow(match: Referee | undefined): void {
    if (this.match?.entries[0] && (this.trouble || !this.#shelf)) this.#unstored.add(this.match);
    this.#unstored.delete(match!);
    this.#unwatch?.();
    this.#unwatch = match?.watch(() => this.#save());
    this.#inherited = this.#stored.get(match!)?.revision ?? 0;
    this.match = match;
  }

  /** The game in a save, to be played on. Unless the save is faulty, `begin` will carry it on. */
  take(game: SavedGame): Referee | undefined {
    const { match, fault } = game.reading;
    if (!fault && game.place) this.#stored.set(match!, game);
    this.#shelf?.release(game);
    return match;
  }

  /** Makes an earlier game the newest one. */
  resume(game: SavedGame): void {
    this.begin(this.take(game));
    this.#loaded(this.match, false);
  }

  /** Every game of this name but the running one, the newest first. */
  earlier(): SavedGame[] {
    const unstored = [...this.#unstored];
    const stale = [this.match, ...unstored].map((match) => this.#stored.get(match!)?.place!.key);
    return (this.#attempt((shelf) => shelf.games) ?? [])
      .filter(({ place }) => !stale.includes(place!.key))
      .concat(
        unstored.map((match) => new SavedGame(writeSave(match), match.rules, undefined, match)),
      )
      .sort(byBeginning);
  }

  /** Deletes an earlier game. */
  forget(game: SavedGame): void {
    const match = game.place ? undefined : game.reading.match;
    const key = (game.place ?? this.#stored.get(match!)?.place)?.key;
    this.#unstored.delete(match!);
    if (key) this.#attempt(() => localStorage.removeItem(key));
    for (const notice of ['faulty', 'older', 'beside'] as const)
      if (this[notice]?.place!.key === key) this[notice] = undefined;
    // There may be room now.
    if (this.trouble) this.#save();
    this.#host.requestUpdate();
  }

  #load(fromOtherTab: boolean): void {
    const game = this.#attempt((shelf) => shelf.newest);
    this.#seen = game?.text;
    this.faulty = game?.reading.fault && game;
    this.follow(game && this.take(game));
    this.#noteBeside();
    const shown = [...onThisPage].map((saves) => saves.#shelf?.hash);
    this.older = this.match?.entries[0]
      ? undefined
      : this.#attempt((shelf) => shelf.beforeEdit(shown));
    this.#loaded(this.match, fromOtherTab);
    this.#host.requestUpdate();
  }

  #noteBeside(): void {
    const number = Number(commentIn(this.#seen ?? '', 'beside'));
    const game = number ? this.#attempt((shelf) => shelf.read(shelf.placeOf(number))) : undefined;
    this.beside = game?.reading.match && game;
  }

  /** Moves that could not be stored exist only here, so they are never dropped for another tab's. */
  readonly #catchUp = (event?: Event): void => {
    const newest = !this.trouble && this.#attempt((shelf) => shelf.newest);
    if (!newest || newest.text === this.#seen) return;
    if (this.#writtenOver(newest, event as StorageEvent | undefined)) this.#save();
    else this.#load(true);
  };

  /** Tabs hear of each other late. One that gave its write a number used here had not seen ours. */
  #writtenOver({ place, text }: SavedGame, event?: StorageEvent): boolean {
    const ours = this.#stored.get(this.match!);
    if (ours?.place!.key !== place!.key) return false;
    return [text, (event?.key === place!.key && event.newValue) || '']
      .map(revisionIn)
      .some((revision) => revision > this.#inherited && revision <= ours.revision);
  }

  #save(): void {
    const { match } = this;
    this.#host.requestUpdate();
    if (!match) return;
    if (match.entries[0]) this.older = undefined;
    const written = this.#attempt((shelf) => {
      const was = this.#stored.get(match);
      // Another page's game is only ever copied.
      const home = was && shelf.owns(was) ? was.place : undefined;
      // A save that has changed unseen is somebody else's game by now: this one goes on beside it.
      const intact = home && localStorage.getItem(home.key) === was!.text;
      const place = intact && home.key === shelf.newest?.place!.key ? home : shelf.free;
      const text = writeSave(match, {
        seating: shelf.seating,
        revision: (was?.revision ?? 0) + 1,
        beside: intact ? undefined : home?.number,
      });
      localStorage.setItem(place.key, text);
      if (intact && home !== place) localStorage.removeItem(home.key);
      this.trouble = undefined;
      this.#seen = text;
      this.#noteBeside();
      return this.#stored.set(match, new SavedGame(text, shelf.rules, place));
    });
    if (written) for (const saves of onThisPage) if (saves !== this) saves.#catchUp();
  }

  #attempt<T>(use: (shelf: Shelf) => T): T | undefined {
    try {
      return this.#shelf && use(this.#shelf);
    } catch (error) {
      this.trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
