import { html, type TemplateResult } from 'lit';
import { join, leave, rename, type Scorekeeper } from '../../referee/index.ts';
import { padWords, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';

/** Renaming, leaving, coming back and joining. A name is changed when its field is left, or on Enter. */
export function playersPanel(keeper: Scorekeeper): TemplateResult {
  const words = padWords.players;
  const { players, away, measure } = keeper.referee.position.view;
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    if (join(keeper, field.value.trim())) field.value = '';
  };
  return html`${players.map(
      ({ name }, at) =>
        html`<div class="row">
          <input
            aria-label=${say(words.nameOf({ seat: at + 1 }))}
            autocomplete="off"
            .value=${name}
            @change=${({ target }: { target: HTMLInputElement }) => {
              const to = target.value.trim();
              if (to === name || !rename(keeper, name, to)) target.value = name;
            }}
          />
          ${button(say(words.leave), () => leave(keeper, name), '', { name: say(words.leaveOf({ name })) })}
        </div>`,
    )}
    ${away.map(
      ({ name, [measure]: count }) =>
        html`<div class="row">
          <span class="away"
            ><bdi>${name}</bdi>
            <small class="muted"
              >${say(words.away({ measure: padWords.measures[measure], count }))}</small
            ></span
          >
          ${button(say(words.rejoin), () => join(keeper, name), '', { name: say(words.rejoinOf({ name })) })}
        </div>`,
    )}
    <form class="row" @submit=${submit}>
      <input
        aria-label=${say(words.newcomer)}
        placeholder=${say(words.newcomer)}
        autocomplete="off"
      />
      <button part="button">${say(words.join)}</button>
    </form>`;
}
