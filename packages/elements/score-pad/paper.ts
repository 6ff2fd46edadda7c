import { html, type TemplateResult } from 'lit';
import { distinct, mover, traits, type Player, type State } from '../../engine/index.ts';
import type { Referee } from '../../referee/index.ts';
import { number, padWords as words, tableWords } from '../wording/index.ts';
import { unseen } from './cells.ts';
import { marksSince, marksWaiting } from './ledger.ts';
import { boxRows, roundRows, row, type Page } from './rows.ts';

/** The latest `cells` turns or so of a game, so that a long one is as quick to draw as a short one. */
export function pageOf(match: Referee, cells: number): Page {
  const state = match.stateAfter(match.shown);
  const rounds = traits(match.rules).scoring === 'sheet' ? Infinity : cells / state.players.length;
  const firstRound = Math.max(1, state.round - Math.ceil(rounds));
  const marks = marksSince(match, firstRound).concat(match.snag ? marksWaiting(match, cells) : []);
  const { players } = match.stateAfter(marks[0]?.from ?? 0);
  const names = distinct([
    ...players.map(({ name }) => name),
    ...marks.map(({ player }) => player),
  ]);
  const current = state.winners ? undefined : mover(state).name;
  return { state, marks, names, current, firstRound, ruled: 3 };
}

/** The few words under a name. */
function standing({ winners, knocker, rules }: State, player?: Player): string {
  if (!player) return words.left;
  if (winners) return winners.includes(player.name) ? tableWords.winner : '';
  if (knocker === player.name) return tableWords.knocked;
  if (knocker !== undefined && player.chasing) return words.chasing;
  return traits(rules).meld && !player.melded ? tableWords.notMelded : '';
}

function footRows(page: Page): unknown {
  const { state, marks, names } = page;
  const { measure, tokens, roundsWon, kitty, scoring } = traits(state.rules);
  const adjusted = marks.some(({ move }) => move.type === 'adjust');
  const shown = {
    total: measure === 'total' || state.rules.ending.target || adjusted,
    roundsWon,
    tokens,
  };
  const amount = (count: number, chips: boolean): unknown => [
    number(count),
    chips
      ? html`<span class="chips"
          >${Array.from({ length: Math.min(count, 12) }, () => html`<i part="token"></i>`)}</span
        >`
      : '',
  ];
  const rows = (['total', 'roundsWon', 'tokens'] as const).map((what) => {
    const cell = (name: string): unknown => {
      const player = state.players.find((each) => each.name === name);
      // A sheet is longer than a phone, so its foot says again whose column is whose.
      const again =
        scoring === 'sheet' && what === measure
          ? html`<small class="again" aria-hidden="true">${name}</small>`
          : '';
      return player && [amount(player[what], what === 'tokens'), again];
    };
    return shown[what]
      ? row(page, words.measures[what], cell, what === measure ? 'total' : 'subtotal')
      : '';
  });
  return html`${rows}
  ${
    kitty
      ? html`<tr class="kitty">
          <th scope="row" part="label">${tableWords.kitty}</th>
          <td part="cell kitty" colspan=${names.length}>
            <span>${names[0] && amount(state.kitty, true)}</span>
          </td>
        </tr>`
      : ''
  }`;
}

/** The scores as a real table: the players across, and the rounds or boxes down. */
export function paper(page: Page): TemplateResult {
  const { state, names, current } = page;
  const sheet = traits(state.rules).scoring === 'sheet';
  const heading = (name: string): TemplateResult => {
    const player = state.players.find((each) => each.name === name);
    const look = name === current ? 'current' : state.winners?.includes(name) ? 'winner' : '';
    return html`<th
      scope="col"
      .style=${`width:${(100 / names.length) | 0}%`}
      class=${look}
      part="player ${look}"
      aria-current=${name === current}
    >
      ${name ? html`<bdi>${name}</bdi> <small>${standing(state, player)}</small>` : unseen(words.name)}
    </th>`;
  };
  return html`<table class=${sheet ? 'sheet' : ''} aria-label=${words.scores(state.rules)}>
    <thead>
      <tr>
        <th scope="col" part="label">${unseen(sheet ? words.box : words.round)}</th>
        ${names.map(heading)}
      </tr>
    </thead>
    <tbody>
      ${sheet ? boxRows(page) : roundRows(page)}
    </tbody>
    <tfoot>
      ${footRows(page)}
    </tfoot>
  </table>`;
}
