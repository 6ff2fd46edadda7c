// What a table keeps out of the way of play. Each control is a part, so that any one can be hidden.
import { html, type TemplateResult } from 'lit';
import { say, tableWords as words, type Message, type Value } from '../../wording/index.ts';
import { chooser, muted } from '../base/index.ts';
import type { Dealer } from './dealer.ts';
import type { PostTable } from './post.ts';
import { PACES, prefer, preferences, type Preferences } from './preferences.ts';
import { renderSending } from './sending.ts';
import { signal } from './signals.ts';

function toggle(name: 'sound' | 'vibration'): TemplateResult {
  const change = ({ target }: Event): void => {
    prefer({ [name]: (target as HTMLInputElement).checked });
    signal('score');
  };
  return html`<label class="row" part=${name}>
    <input type="checkbox" .checked=${preferences()[name]} @change=${change} />
    ${say(words.preferences[name])}
  </label>`;
}

function paceChooser(): unknown {
  const paces = Object.keys(PACES) as Preferences['pace'][];
  const name = (pace: Preferences['pace']): Value => words.preferences.paces[pace];
  const choose = (pace: Preferences['pace']): void => prefer({ pace });
  return html`<div part="pace">
    ${chooser(words.preferences.pace, paces, preferences().pace, choose, name)}
  </div>`;
}

function keysHint({ position, tapsSeats }: Dealer): Message {
  const { roll, tiles } = position.view;
  if (roll.fewest) return words.keysForRolls;
  return tiles[0] ? words.keysForTiles : tapsSeats ? words.keysForSeats : words.keys;
}

export const renderMenu = (dealer: Dealer, table: PostTable): TemplateResult =>
  html`<div class="menu">
    <div class="row">${renderSending(table, dealer.referee)}</div>
    <div class="row preferences">
      ${toggle('sound')} ${'vibrate' in navigator ? toggle('vibration') : ''}
      ${dealer.referee.bots[0] ? paceChooser() : ''}
    </div>
    <details part="log" open>
      <summary>${say(words.log)}</summary>
      <div class="log" tabindex="0" role="group" aria-label=${say(words.log)}>
        <ol>
          ${dealer.commentary.log.map((turn) => turn && html`<li>${turn}</li>`)}
        </ol>
      </div>
    </details>
    ${muted(keysHint(dealer))}
  </div>`;
