import type { LitElement } from 'lit';

/** Where play goes on from, the likeliest first. */
const HOMES = [
  '.entry :is(select, input, .sides button)',
  '.entry button.die[aria-disabled=false]',
  '.values button',
  '.entry button.tile[aria-disabled=false]',
  '.entry .primary.roll',
  '.mark.open',
  '.controls button',
  '.setup input',
  'button',
];

/**
 * Hands the focus on when the control that had it has gone. It never takes it from the page. The
 * function that it returns sends it to the entry after the next render, even if its control stays.
 */
export function keepFocus(host: LitElement): () => void {
  let had: Element | null | undefined;
  let inDrawer: Element | null | undefined;
  let sent = false;
  const find = (selector: string): HTMLElement | null => host.shadowRoot!.querySelector(selector);
  host.addController({
    hostUpdate() {
      had = host.shadowRoot?.activeElement;
      inDrawer = had?.closest('.drawer');
    },
    hostUpdated() {
      if (!sent && (!had || host.shadowRoot!.activeElement)) return;
      const drawer = !sent && inDrawer && find('[aria-expanded=true]');
      const home = drawer || HOMES.map(find).find(Boolean);
      home?.focus({ preventScroll: true });
      // A thumb knows where it is: only a keyboard, or being sent, moves the page.
      if (sent) find('.entry, .setup')?.scrollIntoView({ block: 'nearest' });
      else if (home?.matches(':focus-visible')) home.scrollIntoView({ block: 'nearest' });
      sent = false;
    },
  });
  return () => (sent = true);
}
