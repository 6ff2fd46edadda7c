import { copy, type Event, type Move } from '../../engine/index.ts';
import type { Position, WordedView as View } from '../../referee/index.ts';

/** One thing that is wrong. Its `code` is stable; its `message` may be reworded. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  /** The whole mended line. */
  readonly suggestion?: string;
}

/** The `detail` of each event. All of them bubble, and cross shadow roots. */
export interface DiceEventDetails {
  /** `player` made `move`, which brought about `events`. */
  'dice-move': {
    readonly player: string;
    readonly move: Move;
    readonly events: readonly Event[];
    readonly view: View;
  };
  /** The turn has passed to `player`. */
  'dice-turn': { readonly player: string; readonly view: View };
  'dice-over': { readonly winners: readonly string[]; readonly view: View };
  'dice-error': { readonly problems: readonly Fault[] };
}

export type DiceEventMap = {
  [Type in keyof DiceEventDetails]: CustomEvent<DiceEventDetails[Type]>;
};

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends DiceEventMap {}
}

export function emit<Type extends keyof DiceEventDetails>(
  element: Element,
  type: Type,
  detail: DiceEventDetails[Type],
): void {
  element.dispatchEvent(
    new CustomEvent(type, { detail: copy(detail), bubbles: true, composed: true }),
  );
}

/** Fires `dice-turn` for the player whose move it is, or else `dice-over`. */
export function emitTurn(element: Element, { wordedView: view }: Position): void {
  if (view.current) emit(element, 'dice-turn', { player: view.current, view });
  else emit(element, 'dice-over', { winners: view.winners, view });
}

/** Fires all that one move calls for: `dice-move`, then `dice-over` or `dice-turn` if due. */
export function emitMove(element: Element, player: string, move: Move, after: Position): void {
  const { events, wordedView: view } = after;
  emit(element, 'dice-move', { player, move, events, view });
  if (view.over || events.some(({ type }) => type === 'turn')) emitTurn(element, after);
}
