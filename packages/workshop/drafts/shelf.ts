import { parseDraft, printDraft, type Draft, type StoredDraft, type Unreadable } from './draft.ts';

const PREFIX = 'housedice-draft:';

export const draftId = (key: string | null): string | undefined =>
  key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;

/**
 * The drafts in this browser. Each has a key of its own, so that nothing that is opened later, in
 * this tab or another, is ever written over one.
 */
export class Shelf {
  /** Why the latest change was not stored. */
  trouble: 'blocked' | 'full' | undefined;

  readonly #storage: () => Storage;
  /** What could not be stored lasts here as long as the page does. */
  readonly #unstored = new Map<string, string>();

  /** Takes a function, as merely naming `localStorage` throws where it is blocked. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** The last used first. */
  get drafts(): (StoredDraft & { readonly id: string })[] {
    return this.#entries()
      .flatMap(([id, json]) => {
        const draft = parseDraft(json);
        return typeof draft === 'string' ? [] : { ...draft, id };
      })
      .sort((a, b) => b.used - a.used);
  }

  get unreadable(): { readonly id: string; readonly json: string; readonly why: Unreadable }[] {
    return this.#entries().flatMap(([id, json]) => {
      const why = parseDraft(json);
      return typeof why === 'string' ? { id, json, why } : [];
    });
  }

  put(id: string, draft: Draft, used = Date.now()): void {
    const json = printDraft({ ...draft, used });
    try {
      this.#storage().setItem(PREFIX + id, json);
      this.#unstored.delete(id);
      this.trouble = undefined;
    } catch (error) {
      this.#unstored.set(id, json);
      this.trouble = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  remove(id: string): void {
    this.#unstored.delete(id);
    try {
      this.#storage().removeItem(PREFIX + id);
    } catch {
      // Blocked storage holds nothing to remove.
    }
  }

  #entries(): [id: string, json: string][] {
    const found = new Map<string, string>();
    try {
      const storage = this.#storage();
      for (let at = 0; at < storage.length; at++) {
        const id = draftId(storage.key(at));
        if (id) found.set(id, storage.getItem(PREFIX + id)!);
      }
    } catch {
      // The next `put` says that storage is blocked.
    }
    return [...new Map([...found, ...this.#unstored])];
  }
}
