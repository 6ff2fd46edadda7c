import type { ReactiveController } from 'lit';

/** Keeps the screen on while it is `wanted`, where the browser allows. */
export class WakeLock implements ReactiveController {
  readonly #wanted: () => unknown;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(wanted: () => unknown) {
    this.#wanted = wanted;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.hostUpdated);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.hostUpdated);
    this.hostUpdated();
  }

  /** A browser drops the lock of a hidden page, so it is asked for again on coming back. */
  readonly hostUpdated = (): void => {
    if (this.#wanted() && !document.hidden) {
      this.#lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  };
}
