import { html, type TemplateResult } from 'lit';
import { button } from '../base/index.ts';
import { padWords as words } from '../wording/index.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** Renaming, leaving and joining. A name is changed when its field is left, or on Enter. */
export function playersPanel(keeper: Scorekeeper): TemplateResult {
  const { state, steps } = keeper.match;
  const seat = (type: 'join' | 'leave', name: string): boolean =>
    keeper.act([{ type, name }], steps.length);
  const join = (event: Event): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    if (seat('join', field.value.trim())) field.value = '';
  };
  return html`${state.players.map(
      ({ name }, at) =>
        html`<div class="row">
          <input
            aria-label=${words.nameOf(at + 1)}
            autocomplete="off"
            .value=${name}
            @change=${({ target }: { target: HTMLInputElement }) => {
              const to = target.value.trim();
              if (to === name || !keeper.rename(name, to)) target.value = name;
            }}
          />
          ${button(words.leave, () => seat('leave', name), '', { name: words.leaveOf(name) })}
        </div>`,
    )}
    <form class="row" @submit=${join}>
      <input aria-label=${words.newcomer} placeholder=${words.newcomer} autocomplete="off" />
      <button part="button">${words.join}</button>
    </form>`;
}
