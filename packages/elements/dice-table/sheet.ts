import { html, type TemplateResult } from 'lit';
import type { SheetRow, View } from '../../engine/index.ts';
import { rowHeading, rowNote, say, tableWords as words } from '../../wording/index.ts';
import { chooser } from '../base/index.ts';
import { renderColumns } from './columns.ts';
import type { Dealer } from './dealer.ts';

/** Whose sheet is on show; without a `player`, the first one's. */
export interface SheetChoice {
  readonly player: string | undefined;
  readonly show: (player: string) => void;
}

/**
 * One player's sheet. With a `dealer` its open boxes can be chosen, and each shows what it would
 * score, unless in practice that is for the player to work out.
 */
export function renderSheet(view: View, choice: SheetChoice, dealer?: Dealer): unknown {
  const rows = view.sheet;
  const names = view.players.map(({ name }) => name);
  const { player = names[0]!, show } = choice;
  const offers = dealer && player === view.current ? view.offers : [];
  const seat = names.indexOf(player);
  const gridded = !!view.columns[0];
  const row = (each: SheetRow): TemplateResult => {
    const { kind, name } = each;
    const value = each.values[seat] ?? null;
    const open = kind === 'box' && value === null;
    const offer = open && offers.find(({ move }) => move.type === 'score' && move.box === name);
    // A grid's headings name its cells, but a button needs a name of its own.
    const heading = gridded
      ? offer
        ? html`<span class="sr-only">${name}</span>`
        : ''
      : say(rowHeading(each));
    if (offer) {
      const told = !offer.refusal && !dealer!.practice;
      return html`<button
        class="box ${told && offer.points ? 'pays' : ''}"
        part="box open"
        aria-disabled=${!!offer.refusal}
        tabindex=${gridded && offer.refusal ? -1 : 0}
        @click=${() => dealer!.act(offer.move)}
      >
        ${heading}
        ${told ? html`<span class="sr-only">${say(words.wouldScore)}</span> <b>${say(offer.points)}</b>` : ''}
      </button>`;
    }
    return html`<div
      class="box ${open ? 'open' : kind === 'box' ? 'filled' : 'sum'}"
      part=${open ? 'box open' : 'box'}
    >
      ${heading}
      ${value === null ? html`<small>${gridded ? '' : say(rowNote(each))}</small>` : html`<b>${say(value)}</b>`}
    </div>`;
  };
  if (!rows[0]) return '';
  // A section and its sums stay together in one column.
  const groups: SheetRow[][] = [];
  rows.forEach((each, at) => {
    if (each.kind === 'box' && rows[at - 1]?.kind !== 'box') groups.push([]);
    groups.at(-1)!.push(each);
  });
  return html`<div class="sheet" part="sheet">
    ${chooser(words.sheetOf, names, player, show)}
    ${gridded ? renderColumns(view, seat, row) : html`<div class="boxes">${groups.map((group) => html`<div>${group.map(row)}</div>`)}</div>`}
  </div>`;
}
