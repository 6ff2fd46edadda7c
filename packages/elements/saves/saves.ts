import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Rules } from '../../engine/index.ts';
import type { Match } from '../match/match.ts';
import { hashOf, keyOf, placesOf, type Place } from './keys.ts';
import { readSave, writeSave, type Reading } from './saved-text.ts';

export type SavedGame = Place & Reading;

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
  /** An unfinished game under an earlier version of these rules, until a game is begun. */
  older: SavedGame | undefined;

  readonly #host: ReactiveControllerHost;
  readonly #loaded: (match: Match | undefined) => void;
  #name: string | undefined;
  #rules!: Rules;
  #hash = '';
  /** Where the game is stored, and what was last read or written there. */
  #key: string | undefined;
  #text: string | undefined;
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
    this.#name = rules && name;
    this.trouble = undefined;
    if (rules) this.#hash = hashOf((this.#rules = rules));
    this.#load();
  }

  /** Saves this game from now on. The one before it stays in storage, unless it is to be replaced. */
  begin(match: Match | undefined, replace = false): void {
    if (replace && !match) this.forget(this.#key);
    if (!replace || !match) this.#key = this.#text = undefined;
    this.older = undefined;
    if (this.faulty?.match) this.faulty = undefined;
    this.#follow(match);
    this.#save();
  }

  /** Makes an earlier game the newest one. `match` is that game, perhaps under other rules. */
  resume(game: SavedGame, match = game.match): void {
    this.begin(match);
    if (!this.trouble && !game.fault) this.forget(game.key);
    this.#loaded(match);
  }

  /** Every stored game of this name but the running one, the newest first. */
  earlier(): SavedGame[] {
    return this.#places()
      .filter(({ key }) => key !== this.#key)
      .map((place) => this.#read(place))
      .sort((a, b) => (b.match?.began ?? 0) - (a.match?.began ?? 0));
  }

  forget(key: string | undefined): void {
    if (key) this.#attempt(() => localStorage.removeItem(key));
    if (this.faulty?.key === key) this.faulty = undefined;
    if (this.older?.key === key) this.older = undefined;
    this.#host.requestUpdate();
  }

  #places(): Place[] {
    return this.#attempt(() => placesOf(this.#name!, Object.keys(localStorage))) ?? [];
  }

  #newest(): Place | undefined {
    return this.#places().find(({ hash }) => hash === this.#hash);
  }

  #read(place: Place): SavedGame {
    return { ...place, ...readSave(localStorage.getItem(place.key) ?? '', this.#rules) };
  }

  #load(): void {
    const place = this.#newest();
    const game = place && this.#read(place);
    this.faulty = game?.fault && game;
    this.older = game ? undefined : this.earlier().find((other) => this.#cameBefore(other));
    this.#key = game?.fault ? undefined : game?.key;
    this.#text = game?.text;
    this.#follow(game?.match);
    this.#loaded(this.match);
    this.#host.requestUpdate();
  }

  /** Whether these rules look like an edit of that game's, rather than some other game of the site. */
  #cameBefore({ match, hash }: SavedGame): unknown {
    const { name, lines } = this.#rules;
    if (!match || match.state.winners || [...onThisPage].some((other) => other.#hash === hash))
      return;
    const shared = lines.filter((line) => match.rules.lines.includes(line));
    return match.rules.name === name || shared.length * 2 > lines.length;
  }

  #follow(match: Match | undefined): void {
    this.#unwatch?.();
    this.#unwatch = match?.watch(() => this.#save());
    this.match = match;
  }

  /** Moves that could not be stored exist only here, so they are never dropped for another tab's. */
  readonly #catchUp = (): void => {
    if (this.trouble) return;
    const place = this.#newest();
    const text = place && localStorage.getItem(place.key);
    if (place) {
      if (text !== this.#text && text !== this.faulty?.text) this.#load();
    } else if (this.#key) this.#load();
  };

  #save(): void {
    const { match } = this;
    if (match) {
      this.#attempt(() => {
        const text = writeSave(match);
        if (text === this.#text && !this.trouble) return;
        // A save that changed unseen is somebody else's game by now: this one goes on beside it.
        const ours = this.#key && localStorage.getItem(this.#key) === this.#text;
        const next = (): string =>
          keyOf(this.#name!, this.#hash, (this.#newest()?.number ?? 0) + 1);
        const key = ours ? this.#key! : next();
        localStorage.setItem(key, text);
        this.#key = key;
        this.#text = text;
        this.trouble = undefined;
        for (const other of onThisPage) if (other !== this) other.#catchUp();
      });
    }
    this.#host.requestUpdate();
  }

  #attempt<T>(use: () => T): T | undefined {
    try {
      if (this.#name !== undefined) return use();
    } catch (error) {
      this.trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}
