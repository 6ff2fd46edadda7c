import { html, type TemplateResult } from 'lit';
import { appraise, type Rules } from '../../engine/index.ts';
import { padWords as words } from '../wording/index.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** "1,250" and "1 250" are 1250; "12.5" is nothing. */
export const amountOf = (typed: string): number =>
  /^-?(\d+|\d{1,3}([,. ]\d{3})+)$/.test(typed.trim()) ? Number(typed.replace(/[,. ]/g, '')) : NaN;

/** Steps that suit the game: 50, 100, 500 and 1,000 where a single die pays 50. */
function quickAmounts(rules: Rules): number[] {
  const least = Math.min(...rules.sides.map((face) => appraise(rules, [face]).best || Infinity));
  return least >= 10 && least < Infinity
    ? [1, 2, 10, 20].map((times) => times * least)
    : [1, 5, 10, 20];
}

/** Something to do with the amount typed, which first has to be one. */
export const withAmount =
  (keeper: Scorekeeper, use: (points: number) => unknown, ask = words.noAmount) =>
  (): void => {
    const points = amountOf(keeper.draft.typed);
    if (Number.isNaN(points)) keeper.say(ask, true);
    else use(points);
  };

/**
 * The number pad. Its field takes a real keyboard and calls up no other, so the keys that only type
 * into it stay out of the tab order. `side` is the button above the main one.
 */
export function keypad(
  keeper: Scorekeeper,
  label: string,
  submit: (points: number) => unknown,
  side: unknown,
  minus = false,
): TemplateResult {
  const { typed } = keeper.draft;
  const enter = withAmount(keeper, submit);
  const key = (text: string, next: string, look = '', name?: string): TemplateResult =>
    html`<button
      type="button"
      class=${look}
      part="button key"
      tabindex="-1"
      data-repeats
      .ariaLabel=${name ?? null}
      @click=${() => keeper.jot({ typed: next.slice(0, 15) }, next)}
    >
      ${text}
    </button>`;
  const digits = (...keys: string[]): unknown => keys.map((text) => key(text, typed + text));
  return html`<form
    class="keypad"
    @submit=${(event: Event) => {
      event.preventDefault();
      enter();
    }}
  >
    <input
      inputmode="none"
      autocomplete="off"
      placeholder="0"
      aria-label=${words.points}
      data-home
      .value=${typed}
      @input=${({ target }: Event) => keeper.jot({ typed: (target as HTMLInputElement).value })}
    />
    ${quickAmounts(keeper.match.rules).map((step) =>
      key(words.signed(step), String((amountOf(typed) || 0) + step), 'quick'),
    )}
    ${digits(...'123456789')}
    ${minus ? key('±', typed[0] === '-' ? typed.slice(1) : `-${typed}`, '', words.minus) : digits('00')}
    ${digits('0')} ${key('⌫', typed.slice(0, -1), '', words.rubOut)}
    <button class="primary" part="button primary">${label}</button>
    ${side}
  </form>`;
}
