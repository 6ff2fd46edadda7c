import type { ReactiveControllerHost } from 'lit';
import { Saves, type Loaded, type Store } from '../../referee/index.ts';
import { listen } from '../base/index.ts';

// Where storage is blocked, even naming it throws.
const store: Store = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
};

/** An element's saves in `localStorage`, kept in step while it is on the page. Render `saveNotices`. */
export function browserSaves(host: ReactiveControllerHost, loaded: Loaded): Saves {
  const saves = new Saves(store, () => host.requestUpdate(), loaded);
  listen(host, ['storage', 'pageshow'], (event) => saves.catchUp(event as StorageEvent));
  host.addController({
    hostConnected: () => saves.connect(),
    hostDisconnected: () => saves.disconnect(),
  });
  return saves;
}
