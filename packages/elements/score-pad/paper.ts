import { html, type TemplateResult } from 'lit';
import type { Measure, View } from '../../engine/index.ts';
import { badgeLabel, padWords, say, tableWords, type Value } from '../../wording/index.ts';
import { unseen, type Paper } from './cells.ts';
import { boxRows, roundRows, row } from './rows.ts';

const words = padWords.paper;

/** The few words under a name. */
function remark({ players, winners }: View, name: string): Value {
  const badges = players.find((player) => player.name === name)?.badges;
  if (!badges) return words.left;
  if (winners.includes(name)) return tableWords.winner;
  return badges[0] ? badgeLabel(badges.at(-1)!) : '';
}

function heading({ view, names, current }: Paper, name: string): TemplateResult {
  const look = name === current ? 'current' : view.winners.includes(name) ? 'winner' : '';
  return html`<th
    scope="col"
    .style=${`width:${(100 / names.length) | 0}%`}
    class=${look}
    part="player ${look}"
    aria-current=${name === current}
  >
    ${name ? html`<bdi>${name}</bdi> <small>${say(remark(view, name))}</small>` : unseen(words.name)}
  </th>`;
}

function chips(count: number): TemplateResult {
  const pile = Array.from({ length: Math.min(count, 12) }, () => html`<i part="token"></i>`);
  return html`${say(count)}<span class="chips">${pile}</span>`;
}

function footCell({ players, sheet, measure }: View, what: Measure, name: string): unknown {
  const count = players.find((player) => player.name === name)?.[what];
  if (count === undefined) return '';
  // A sheet is longer than a phone, so its foot says again whose column is whose.
  const again = html`<small class="again" aria-hidden="true">${name}</small>`;
  return [what === 'tokens' ? chips(count) : say(count), sheet[0] && what === measure ? again : ''];
}

function footRows(paper: Paper): unknown {
  const { view, marks, names } = paper;
  const { measure, shows } = view;
  const adjusted = marks.some(({ move }) => move.type === 'adjust');
  const rows = (['total', 'roundsWon', 'tokens'] as const).map((what) => {
    const shown =
      what === 'total' ? measure === what || view.target || adjusted : shows.includes(what);
    const look = what === measure ? 'total' : 'subtotal';
    const cell = (name: string): unknown => footCell(view, what, name);
    return shown ? row(paper, say(padWords.measures[what]), cell, look) : '';
  });
  const kitty = html`<tr class="kitty">
    <th scope="row" part="label">${say(tableWords.kitty)}</th>
    <td part="cell kitty" colspan=${names.length}><span>${names[0] && chips(view.kitty)}</span></td>
  </tr>`;
  return [rows, shows.includes('kitty') ? kitty : ''];
}

/** The scores as a real table: the players across, and the rounds or boxes down. */
export function scoreTable(paper: Paper): TemplateResult {
  const sheet = paper.view.sheet[0] ? 'sheet' : '';
  return html`<table class=${sheet} aria-label=${say(words.table({ game: paper.rules.name }))}>
    <thead>
      <tr>
        <th scope="col" part="label">${unseen(sheet ? words.box : words.round)}</th>
        ${paper.names.map((name) => heading(paper, name))}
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
