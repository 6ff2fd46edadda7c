import { html, type TemplateResult } from 'lit';
import { fold, leaverNamed, traits, whyNotNewPlayers } from '../../engine/index.ts';
import { explain } from '../../language/index.ts';
import { button } from '../base/index.ts';
import { padWords as words } from '../wording/index.ts';
import { renamed, whyNotRename } from './rename.ts';
import type { Scorekeeper } from './scorekeeper.ts';

/** While a correction waits, the game stands in a past round. Only the mend itself may be made there. */
function seat(keeper: Scorekeeper, type: 'join' | 'leave' | 'rejoin', name: string): boolean {
  const { match, snagged, mending } = keeper;
  const { snag, rules } = match;
  const about = type === 'leave' ? snag && 'name' in snag && snag.name : snagged?.player;
  if (mending?.mark.state || (snag && fold(about || '') !== fold(name)))
    return keeper.refuse(words.mendFirst);
  const reason = type === 'join' && whyNotNewPlayers({ ...rules, players: { min: 1 } }, [name]);
  if (reason) return keeper.refuse(explain(reason, rules));
  return keeper.act([{ type, name }], match.steps.length);
}

function rename(keeper: Scorekeeper, from: string, to: string): boolean {
  const { match, mending } = keeper;
  if (mending?.mark.state) return keeper.refuse(words.mendFirst);
  const reason = whyNotRename(match, from, to);
  if (reason) return keeper.refuse(explain(reason, match.rules));
  keeper.history.begin(renamed(match, from, to), true);
  keeper.settle(words.renamed(from, to));
  return true;
}

/** Renaming, leaving, coming back and joining. A name is changed when its field is left, or on Enter. */
export function playersPanel(keeper: Scorekeeper): TemplateResult {
  const { state } = keeper.match;
  const { measure } = traits(state.rules);
  const join = (event: Event): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    const typed = field.value.trim();
    const back = leaverNamed(state, typed)?.player.name;
    if (seat(keeper, back ? 'rejoin' : 'join', back ?? typed)) field.value = '';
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
              if (to === name || !rename(keeper, name, to)) target.value = name;
            }}
          />
          ${button(words.leave, () => seat(keeper, 'leave', name), '', { name: words.leaveOf(name) })}
        </div>`,
    )}
    ${state.away.map(
      ({ player: { name, [measure]: count } }) =>
        html`<div class="row">
          <span class="away"
            ><bdi>${name}</bdi> <small class="muted">${words.away(measure, count)}</small></span
          >
          ${button(words.rejoin, () => seat(keeper, 'rejoin', name), '', { name: words.rejoinOf(name) })}
        </div>`,
    )}
    <form class="row" @submit=${join}>
      <input aria-label=${words.newcomer} placeholder=${words.newcomer} autocomplete="off" />
      <button part="button">${words.join}</button>
    </form>`;
}
