import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Rules } from '../../engine/index.ts';
import type { Match } from '../match/match.ts';
import { hashOf, keyOf, placesOf, type Place } from './keys.ts';
import { readSave, writeSave, type Reading } from './saved-text.ts';

/** A game that could not be stored has no place. */
export type SavedGame = Partial<Place> & Reading;

/** A browser tells only its other tabs of a change, so the elements of one page tell each other. */
const onThisPage = /* @__PURE__ */ new Set<Saves>();

/**
 * Keeps an element's game in `localStorage`: saved after every change, and in step with other tabs.
 * Call `use` when the rules or the name change, `begin` with each new game, and render `saveNotices`.
 */
export class Saves implements ReactiveController {
  /** The game that is being saved. */
  match: Match | undefined;
  /** Why the latest change could not be stored. Play goes on, and every change tries again. */
  trouble: 'blocked' | 'full' | undefined;
  /** The newest save, if something is wrong with it. It stays as it is: play goes on under a new key. */
  faulty: SavedGame | undefined;
  /** An unfinished game under an earlier version of these rules, until a move is made in another. */
  older: SavedGame | undefined;

  readonly #host: ReactiveControllerHost;
  readonly #loaded: (match: Match | undefined) => void;
  /** Where each game is stored, and what was last read or written there. */
  readonly #stored = new WeakMap<Match, Pick<SavedGame, 'key' | 'text'>>();
  /** Earlier games that storage would not take. They last as long as the page. */
  readonly #unstored = new Set<Match>();
  /** Reading a game replays it, so that is done once for each text. */
  readonly #readings = new Map<string, SavedGame>();
  #name: string | undefined;
  #rules!: Rules;
  #hash = '';
  /** The newest save, as it was last seen. */
  #seen: string | undefined;
  #unwatch: (() => void) | undefined;

  /** `loaded` is called whenever the game comes from storage: after `use`, `resume` or another tab. */
  constructor(host: ReactiveControllerHost, loaded: (match: Match | undefined) => void) {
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

  /** Loads the newest game of this name and these rules. Without a name nothing is stored. */
  use(name: string | undefined, rules?: Rules): void {
    this.follow(undefined);
    this.#name = rules && name;
    this.trouble = undefined;
    if (rules) this.#hash = hashOf((this.#rules = rules));
    this.#load();
  }

  /** Saves this game from now on. The one before it stays in storage, unless it is to be replaced. */
  begin(match: Match | undefined, replace = false): void {
    const before = this.match;
    if (replace && before) {
      const place = this.#stored.get(before);
      this.#stored.delete(before);
      this.match = undefined;
      if (place && match && !this.#stored.has(match)) this.#stored.set(match, place);
      else this.forget({ key: place?.key });
    }
    if (this.faulty?.match) this.faulty = undefined;
    this.follow(match);
    this.#save();
  }

  /** As `begin`, for a game that starts by itself on load: nothing is stored before its first move. */
  follow(match: Match | undefined): void {
    if (this.match?.entries[0] && (this.trouble || this.#name === undefined)) {
      this.#unstored.add(this.match);
    }
    this.#unstored.delete(match!);
    this.#unwatch?.();
    this.#unwatch = match?.watch(() => this.#save());
    // A game that is played on is no longer what its text says.
    for (const [key, game] of this.#readings) if (game.match === match) this.#readings.delete(key);
    this.match = match;
  }

  /** Makes an earlier game the newest one. */
  resume({ match }: SavedGame): void {
    this.begin(match);
    this.#loaded(match);
  }

  /** Every game of this name but the running one, the newest first. */
  earlier(): SavedGame[] {
    const unstored = [...this.#unstored];
    const stale = [this.match, ...unstored].map((match) => this.#stored.get(match!)?.key);
    return this.#places()
      .filter(({ key }) => !stale.includes(key))
      .map((place) => this.#read(place))
      .concat(unstored.map((match) => ({ match, text: writeSave(match) })))
      .sort((a, b) => (b.match?.began ?? 0) - (a.match?.began ?? 0));
  }

  /** Deletes an earlier game. */
  forget({ match, key = this.#stored.get(match!)?.key }: Partial<SavedGame>): void {
    this.#unstored.delete(match!);
    if (key) this.#attempt(() => localStorage.removeItem(key));
    if (this.faulty?.key === key) this.faulty = undefined;
    if (this.older?.key === key) this.older = undefined;
    // There may be room now.
    if (this.trouble) this.#save();
    this.#host.requestUpdate();
  }

  #places(): Place[] {
    return this.#attempt(() => placesOf(this.#name!, Object.keys(localStorage))) ?? [];
  }

  #newest(): Place | undefined {
    return this.#places().find(({ hash }) => hash === this.#hash);
  }

  #read(place: Place): SavedGame {
    const text = localStorage.getItem(place.key) ?? '';
    const known = this.#readings.get(place.key);
    if (known?.text === text) return known;
    const game = { ...place, ...readSave(text, this.#rules) };
    if (!game.fault) this.#stored.set(game.match!, game);
    this.#readings.set(place.key, game);
    return game;
  }

  #load(): void {
    const place = this.#newest();
    const game = place && this.#read(place);
    this.#seen = game?.text;
    this.faulty = game?.fault && game;
    this.follow(game?.match);
    this.older = game?.match?.entries[0]
      ? undefined
      : this.earlier().find((other) => this.#cameBefore(other));
    this.#loaded(this.match);
    this.#host.requestUpdate();
  }

  /** Whether these rules look like an edit of that game's, rather than another game of the site. */
  #cameBefore({ match, hash }: SavedGame): unknown {
    const { name, lines } = this.#rules;
    return (
      hash &&
      match?.entries[0] &&
      !match.state.winners &&
      ![this, ...onThisPage].some((saves) => saves.#hash === hash) &&
      (match.rules.name === name ||
        lines.filter((line) => match.rules.lines.includes(line)).length * 2 > lines.length)
    );
  }

  /** Moves that could not be stored exist only here, so they are never dropped for another tab's. */
  readonly #catchUp = (): void => {
    const place = !this.trouble && this.#newest();
    if (place && localStorage.getItem(place.key) !== this.#seen) this.#load();
  };

  #save(): void {
    const { match } = this;
    this.#host.requestUpdate();
    if (!match) return;
    if (match.entries[0]) this.older = undefined;
    const written = this.#attempt(() => {
      const text = writeSave(match);
      const newest = this.#newest();
      const was = this.#stored.get(match);
      // A save that has changed unseen is somebody else's game by now: this one goes on beside it.
      const ours = was && localStorage.getItem(was.key!) === was.text ? was.key : undefined;
      const key =
        ours && ours === newest?.key
          ? ours
          : keyOf(this.#name!, this.#hash, (newest?.number ?? 0) + 1);
      localStorage.setItem(key, text);
      if (ours && ours !== key) localStorage.removeItem(ours);
      this.trouble = undefined;
      this.#seen = text;
      return this.#stored.set(match, { key, text });
    });
    if (written) for (const saves of onThisPage) if (saves !== this) saves.#catchUp();
  }

  #attempt<T>(use: () => T): T | undefined {
    try {
      if (this.#name !== undefined) return use();
    } catch (error) {
      this.trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
