import { html, type TemplateResult } from 'lit';
import type { Measure, Score } from '../../engine/index.ts';
import { join, leave, rename, type Scorekeeper } from '../../referee/index.ts';
import { padWords, say } from '../../wording/index.ts';
import { button } from '../base/index.ts';

const words = padWords.players;

/** A name is changed when its field is left, or on Enter. */
function seatedRow(keeper: Scorekeeper, name: string, seat: number): TemplateResult {
  const change = ({ target }: { target: HTMLInputElement }): void => {
    const to = target.value.trim();
    if (to === name || !rename(keeper, name, to)) target.value = name;
  };
  const label = say(words.nameOf({ seat }));
  return html`<div class="row">
    <input aria-label=${label} autocomplete="off" .value=${name} @change=${change} />
    ${button(say(words.leave), () => leave(keeper, name), '', { name: say(words.leaveOf({ name })) })}
  </div>`;
}

function awayRow(keeper: Scorekeeper, { name, ...score }: Score, measure: Measure): TemplateResult {
  const note = say(words.away({ measure: padWords.measures[measure], count: score[measure] }));
  return html`<div class="row">
    <span class="away"><bdi>${name}</bdi> <small class="muted">${note}</small></span>
    ${button(say(words.rejoin), () => join(keeper, name), '', { name: say(words.rejoinOf({ name })) })}
  </div>`;
}

/** Renaming, leaving, coming back and joining. */
export function playersPanel(keeper: Scorekeeper): TemplateResult {
  const { players, away, measure } = keeper.referee.position.view;
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    if (join(keeper, field.value.trim())) field.value = '';
  };
  const newcomer = say(words.newcomer);
  return html`${players.map(({ name }, at) => seatedRow(keeper, name, at + 1))}
    ${away.map((player) => awayRow(keeper, player, measure))}
    <form class="row" @submit=${submit}>
      <input aria-label=${newcomer} placeholder=${newcomer} autocomplete="off" />
      <button part="button">${say(words.join)}</button>
    </form>`;
}
