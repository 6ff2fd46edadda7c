import { html, type TemplateResult } from 'lit';
import { sum, type Column, type SheetRow, type View } from '../../engine/index.ts';
import { rowHeading, rowNote, say, tableWords } from '../../wording/index.ts';

const words = tableWords.columns;

function renderHeading({ name, times, order, firstRoll }: Column): TemplateResult {
  const notes = [
    times !== 1 && words.times({ times }),
    order && words[order],
    firstRoll && words.firstRoll,
  ];
  return html`<th scope="col">
    ${name} ${notes.map((note) => (note ? html`<small>${say(note)}</small> ` : ''))}
  </th>`;
}

/** The sheet of the player in this seat, as a grid. `cell` draws what is in one box, sum or bonus. */
export function renderColumns(
  { sheet, columns }: View,
  seat: number,
  cell: (row: SheetRow) => unknown,
): TemplateResult {
  const cellsIn = (name?: string): SheetRow[] => sheet.filter(({ column }) => column === name);
  const grid = columns.map(({ name }) => cellsIn(name));
  const line = (first: SheetRow, cells: readonly SheetRow[]): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${say(first.row ?? rowHeading(first))} <small>${say(rowNote(first))}</small>
      </th>
      ${cells.map((each) => html`<td colspan=${columns.length / cells.length}>${cell(each)}</td>`)}
    </tr>`;
  const worth = ({ times }: Column, at: number): number =>
    times *
    sum(grid[at]!.map(({ kind, values }) => (kind === 'section' ? 0 : (values[seat] ?? 0))));
  return html`<table class="columns">
    <tr>
      <td></td>
      ${columns.map(renderHeading)}
    </tr>
    ${grid[0]!.map((first, at) =>
      line(
        first,
        grid.map((cells) => cells[at]!),
      ),
    )}
    <tr class="worth">
      <th scope="row">${say(words.worth)}</th>
      ${columns.map((column, at) => html`<td><b>${say(worth(column, at))}</b></td>`)}
    </tr>
    ${cellsIn().map((extra) => line(extra, [extra]))}
  </table>`;
}
