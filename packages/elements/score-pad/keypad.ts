import { html, type TemplateResult } from 'lit';
import { writingAt, type Scorekeeper } from '../../referee/index.ts';
import {
  numberTyped,
  padWords,
  say,
  signed,
  type Message,
  type Value,
} from '../../wording/index.ts';

const words = padWords.keypad;

/** Something to do with the amount typed, which first has to be one. */
export const withAmount =
  (keeper: Scorekeeper, use: (points: number) => unknown, ask = words.noAmount) =>
  (): void => {
    const points = numberTyped(keeper.draft.typed);
    if (Number.isNaN(points)) keeper.say([ask], true);
    else use(points);
  };

/**
 * The number pad. Its field takes a real keyboard and calls up no other, so the keys that only type
 * into it stay out of the tab order. `side` is the button above the main one.
 */
export function keypad(
  keeper: Scorekeeper,
  label: Message,
  submit: (points: number) => unknown,
  side: unknown,
  minus = false,
  field: Value = words.points,
): TemplateResult {
  const { typed } = keeper.draft;
  const steps = writingAt(keeper.position)?.amount?.steps ?? [1, 5, 10, 20];
  const key = (text: string, next: string, look = '', name?: Message): TemplateResult =>
    html`<button
      type="button"
      class=${look}
      part="button key"
      tabindex="-1"
      data-repeats
      .ariaLabel=${name ? say(name) : null}
      @click=${() => keeper.jot({ typed: next.slice(0, 15) }, next)}
    >
      ${text}
    </button>`;
  const digits = (...keys: string[]): unknown => keys.map((text) => key(text, typed + text));
  const enter = (event: Event): void => {
    event.preventDefault();
    withAmount(keeper, submit)();
  };
  return html`<form class="keypad" @submit=${enter}>
    <input
      inputmode="none"
      autocomplete="off"
      placeholder="0"
      aria-label=${say(field)}
      .value=${typed}
      @input=${({ target }: Event) => keeper.jot({ typed: (target as HTMLInputElement).value })}
    />
    ${steps.map((step) => key(say(signed(step)), String((numberTyped(typed) || 0) + step), 'quick'))}
    ${digits(...'123456789')}
    ${minus ? key('±', typed[0] === '-' ? typed.slice(1) : `-${typed}`, '', words.minus) : digits('00')}
    ${digits('0')} ${key('⌫', typed.slice(0, -1), '', words.rubOut)}
    <button class="primary" part="button primary">${say(label)}</button>
    ${side}
  </form>`;
}
