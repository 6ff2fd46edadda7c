import { html, type TemplateResult } from 'lit';
import type { Move, SheetRow, View } from '../../engine/index.ts';
import { rowHeading, rowNote, say, tableWords as words } from '../../wording/index.ts';

/** What can be done with a sheet. A replay's is only looked at. */
export interface SheetControls {
  /** Whose sheet is on show; without one, the first player's. */
  readonly player: string | undefined;
  show(player: string): void;
  /** Absent when the dice may not be scored, or looked at. */
  readonly score?: (move: Move) => void;
  /** In practice the player works out what a box would score. */
  readonly secret?: boolean;
}

/** One player's sheet, on which each open box shows what it would score. */
export function renderSheet(view: View, controls: SheetControls): TemplateResult | '' {
  const { sheet: rows, players } = view;
  const { player = players[0]!.name, score, secret } = controls;
  const seat = players.findIndex(({ name }) => name === player);
  const offers = score && player === view.current ? view.offers : [];
  const row = (each: SheetRow): TemplateResult => {
    const { kind, name } = each;
    const value = each.values[seat] ?? null;
    const open = kind === 'box' && value === null;
    const offer = open && offers.find(({ move }) => move.type === 'score' && move.box === name);
    if (offer) {
      const told = !offer.refusal && !secret;
      return html`<button
        class="box ${told && offer.points ? 'pays' : ''}"
        part="box open"
        aria-disabled=${!!offer.refusal}
        @click=${() => score!(offer.move)}
      >
        ${name}
        ${told ? html`<span class="sr-only">${say(words.wouldScore)}</span> <b>${say(offer.points)}</b>` : ''}
      </button>`;
    }
    return html`<div
      class="box ${open ? 'open' : kind === 'box' ? 'filled' : 'sum'}"
      part=${open ? 'box open' : 'box'}
    >
      ${say(rowHeading(each))}
      ${value === null ? html`<small>${say(rowNote(each))}</small>` : html`<b>${say(value)}</b>`}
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
    <label class="row" ?hidden=${!players[1]}
      >${say(words.sheetOf)}
      <select
        @change=${(event: Event) => controls.show(players[(event.target as HTMLSelectElement).selectedIndex]!.name)}
      >
        ${players.map(({ name }, at) => html`<option .selected=${at === seat}>${name}</option>`)}
      </select></label
    >
    <div class="boxes">${groups.map((group) => html`<div>${group.map(row)}</div>`)}</div>
  </div>`;
}
