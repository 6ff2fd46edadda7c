import { html, type TemplateResult } from 'lit';
import { play, sheetRows, type Move, type SheetRow, type State } from '../../engine/index.ts';
import { number, tableWords as words } from '../wording/index.ts';

/** What can be done with a sheet. A replay's is only looked at. */
export interface SheetControls {
  readonly seat: number;
  view(seat: number): void;
  /** Absent when the dice may not be scored, or looked at. */
  score?(move: Move): void;
  /** In practice the player works out what a box would score. */
  readonly secret?: boolean;
}

/** One player's sheet, on which each open box shows what it would score. */
export function renderSheet(state: State, controls: SheetControls): TemplateResult | '' {
  const { seat } = controls;
  const rows = sheetRows(state);
  const row = ({ kind, name, values, reaches }: SheetRow): TemplateResult => {
    const value = values[seat] ?? undefined;
    const move: Move = { type: 'score', box: name };
    const open = kind === 'box' && value === undefined;
    const result = open && controls.score && seat === state.current && play(state, move);
    const events = result && result.ok && !controls.secret ? result.events : [];
    const offer = events.find((event) => event.type === 'box') as { points: number } | undefined;
    if (result)
      return html`<button
        class="box ${offer?.points ? 'pays' : ''}"
        part="box open"
        aria-disabled=${!result.ok}
        @click=${() => controls.score!(move)}
      >
        ${name}
        ${offer && html`<span class="sr-only">${words.wouldScore}</span> <b>${number(offer.points)}</b>`}
      </button>`;
    return html`<div
      class="box ${open ? 'open' : kind === 'box' ? 'filled' : 'sum'}"
      part=${open ? 'box open' : 'box'}
    >
      ${kind === 'box bonus' ? words.jokerBonus(name) : name}
      ${
        value === undefined
          ? html`<small>${reaches && words.bonusAt(reaches)}</small>`
          : html`<b>${number(value)}</b>`
      }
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
    <label class="row" ?hidden=${!state.players[1]}
      >${words.sheetOf}
      <select
        @change=${(event: Event) => controls.view((event.target as HTMLSelectElement).selectedIndex)}
      >
        ${state.players.map(({ name }, at) => html`<option .selected=${at === seat}>${name}</option>`)}
      </select></label
    >
    <div class="boxes">${groups.map((group) => html`<div>${group.map(row)}</div>`)}</div>
  </div>`;
}
