/**
 * A double tap, or Enter twice, is one press. Its second half would land on whatever has taken the
 * button's place, or on the same button in the next player's turn, so it is swallowed. A button that
 * is meant to be pressed in quick succession has `data-repeats`.
 */

/** In milliseconds and pixels. Nobody reads what a press has done, and answers it, within these. */
const SOON = 400;
const NEAR = 32;

interface Press {
  readonly click: MouseEvent;
  readonly time: number;
  readonly button: Element;
  readonly box: DOMRect;
  readonly repeats: boolean;
}

let last: Press | undefined;

const isSoon = (event: Event): boolean => !!last && event.timeStamp - last.time < SOON;

function isSecond(event: MouseEvent): boolean {
  // The system has its own idea of a double click, which may be slower.
  if (!last || !event.isTrusted || !(isSoon(event) || event.detail === 2)) return false;
  const { click, button, box, repeats } = last;
  const root = button.isConnected ? (button.getRootNode() as ShadowRoot) : undefined;
  // A key's click has no count, and no place.
  if (!event.detail || !click.detail)
    return event.detail === click.detail && !(repeats && root?.activeElement === button);
  const { clientX: x, clientY: y } = event;
  if (Math.hypot(x - click.clientX, y - click.clientY) > NEAR) return false;
  const hit = root?.elementFromPoint(x, y)?.closest('button');
  if (hit === button) return !repeats;
  if (x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) return true;
  // Just outside it is a neighbour, unless things have shifted. A die shifts whenever it is picked.
  if (repeats && hit?.hasAttribute('data-repeats')) return false;
  const now = button.getBoundingClientRect();
  return Math.hypot(now.x - box.x, now.y - box.y) > 4;
}

function swallowSecond(event: MouseEvent): void {
  if (isSecond(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'click' && event.isTrusted) last = undefined;
}

function noteKey(event: KeyboardEvent): void {
  if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
  else if (event.repeat && last && !last.click.detail && !last.repeats) event.preventDefault();
}

function notePress(event: Event): void {
  const button = (event.target as Element).closest?.('button');
  if (!button || !event.isTrusted) return;
  const repeats = button.hasAttribute('data-repeats');
  const box = button.getBoundingClientRect();
  last = { click: event as MouseEvent, time: event.timeStamp, button, box, repeats };
  // The second tap may land outside, where the element has shrunk.
  addEventListener('mousedown', swallowSecond, true);
  addEventListener('click', swallowSecond, true);
  addEventListener('keydown', noteKey, true);
}

/** A tap beside a dialog shuts it before there is any click to swallow. */
const keepOpen = (event: Event): unknown => isSoon(event) && event.preventDefault();

/** Guards every button in a document or a shadow root. To do so twice does no harm. */
export function guardSecondTaps(root: EventTarget): void {
  root.addEventListener('click', notePress, true);
  root.addEventListener('cancel', keepOpen, true);
}
