import { html, type TemplateResult } from 'lit';
import type { Seat, View } from '../../engine/index.ts';
import { badgeLabel, padWords, say, tableWords, type Value } from '../../wording/index.ts';
import { unseen, type Paper } from './cells.ts';
import { boxRows, roundRows, row } from './rows.ts';

/** The few words under a name. */
function remark({ winners }: View, player?: Seat): Value {
  if (!player) return padWords.paper.left;
  const badge = player.badges.at(-1);
  return winners.includes(player.name) ? tableWords.winner : badge ? badgeLabel(badge) : '';
}

function footRows(paper: Paper): unknown {
  const { view, marks, names } = paper;
  const { measure, shows } = view;
  const adjusted = marks.some(({ move }) => move.type === 'adjust');
  const amount = (count: number, chips: boolean): unknown => [
    say(count),
    chips
      ? html`<span class="chips"
          >${Array.from({ length: Math.min(count, 12) }, () => html`<i part="token"></i>`)}</span
        >`
      : '',
  ];
  const rows = (['total', 'roundsWon', 'tokens'] as const).map((what) => {
    const cell = (name: string): unknown => {
      const player = view.players.find((each) => each.name === name);
      // A sheet is longer than a phone, so its foot says again whose column is whose.
      const again =
        view.sheet[0] && what === measure
          ? html`<small class="again" aria-hidden="true">${name}</small>`
          : '';
      return player && [amount(player[what], what === 'tokens'), again];
    };
    const shown =
      what === 'total' ? measure === what || view.target || adjusted : shows.includes(what);
    return shown
      ? row(paper, say(padWords.measures[what]), cell, what === measure ? 'total' : 'subtotal')
      : '';
  });
  return html`${rows}
  ${
    shows.includes('kitty')
      ? html`<tr class="kitty">
          <th scope="row" part="label">${say(tableWords.kitty)}</th>
          <td part="cell kitty" colspan=${names.length}>
            <span>${names[0] && amount(view.kitty, true)}</span>
          </td>
        </tr>`
      : ''
  }`;
}

/** The scores as a real table: the players across, and the rounds or boxes down. */
export function scoreTable(paper: Paper): TemplateResult {
  const { view, rules, names, current } = paper;
  const words = padWords.paper;
  const sheet = view.sheet[0];
  const heading = (name: string): TemplateResult => {
    const player = view.players.find((each) => each.name === name);
    const look = name === current ? 'current' : view.winners.includes(name) ? 'winner' : '';
    return html`<th
      scope="col"
      .style=${`width:${(100 / names.length) | 0}%`}
      class=${look}
      part="player ${look}"
      aria-current=${name === current}
    >
      ${name ? html`<bdi>${name}</bdi> <small>${say(remark(view, player))}</small>` : unseen(words.name)}
    </th>`;
  };
  return html`<table
    class=${sheet ? 'sheet' : ''}
    aria-label=${say(words.table({ game: rules.name }))}
  >
    <thead>
      <tr>
        <th scope="col" part="label">${unseen(sheet ? words.box : words.round)}</th>
        ${names.map(heading)}
      </tr>
    </thead>
    <tbody>
      ${sheet ? boxRows(paper) : roundRows(paper)}
    </tbody>
    <tfoot>
      ${footRows(paper)}
    </tfoot>
  </table>`;
}
