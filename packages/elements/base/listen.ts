import type { ReactiveControllerHost } from 'lit';

/** Hears these events of the window for as long as the element is on the page. */
export function listen(host: ReactiveControllerHost, types: string[], hear: EventListener): void {
  host.addController({
    hostConnected: () => types.forEach((type) => addEventListener(type, hear)),
    hostDisconnected: () => types.forEach((type) => removeEventListener(type, hear)),
  });
}
