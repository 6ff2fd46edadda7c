import { html } from 'lit';
import { sum, type Move, type SheetRow } from '../../engine/index.ts';
import { boxOf, pencilled, writingAt, type Scorekeeper } from '../../referee/index.ts';
import { padWords, rowHeading, rowNote, say } from '../../wording/index.ts';
import { changesOf, column, unseen, written, type Paper } from './cells.ts';
import { cell, labelled, row } from './rows.ts';

const words = padWords.paper;

/** Whether dice are scored by a tap on the sheet, which may have too many boxes for a list of them. */
export const scoresOnSheet = ({ position }: Scorekeeper, move: Move): boolean =>
  move.type === 'score' && (!!position.view.columns[0] || !writingAt(position));

/** By box, a button for each that the player may fill: with what the dice would score, or to be written in. */
function openBoxes({ pen }: Paper): Map<string, (figure: unknown) => unknown> {
  const buttons = new Map<string, (figure: unknown) => unknown>();
  if (!pen) return buttons;
  const { keeper } = pen;
  const { byHand, draft, mending, position } = keeper;
  if (draft.adjusting || mending?.mark.isGo === false) return buttons;
  const add = (box: string, press: () => unknown, points?: number): unknown =>
    buttons.set(
      box,
      (figure) =>
        html`<button
          class="mark open ${byHand && draft.box === box ? 'chosen' : ''}"
          part="mark open"
          tabindex="-1"
          @click=${() => (press(), pen.sendFocus())}
        >
          ${points === undefined ? figure : say(points)} ${unseen(words.fill({ box }))}
        </button>`,
    );
  if (byHand) for (const box of writingAt(position)!.boxes!) add(box, () => keeper.jot({ box }));
  for (const { move, refusal, points } of position.view.offers)
    if (move.type === 'score' && !refusal && scoresOnSheet(keeper, move))
      add(move.box, () => keeper.act([move]), points);
  return buttons;
}

/** A row for each box, subtotal and bonus, and one for all that went in no box. */
export function boxRows(paper: Paper): unknown {
  const { view, marks, names, rules, current, pen } = paper;
  const { sheet, columns, players } = view;
  const open = openBoxes(paper);
  const valueOf = ({ values }: SheetRow, name: string): number | null | undefined =>
    values[players.findIndex((each) => each.name === name)];

  function content(line: SheetRow, name: string): unknown {
    const value = say(valueOf(line, name) ?? '');
    if (line.kind !== 'box') return value;
    const mark = marks.find((each) => each.player === name && boxOf(each) === line.name);
    // A box that was crossed out has no mark of its own.
    const figure = mark ? written(paper, mark, say(pencilled(mark, rules)), name) : value;
    // One whose entry is only waiting, or is being changed, is still open.
    const isOpen =
      !mark?.after || (mark.from === pen?.keeper.mending?.mark.from && !pen.keeper.byHand);
    return (name === current && isOpen && open.get(line.name)?.(figure)) || figure;
  }

  const byColumn = columns.map(({ name }) => sheet.filter((line) => line.column === name));
  const across = (each: (name: string, at: number) => unknown): unknown =>
    names.map((name) =>
      columns.map((_, at) => cell(paper, name, name && each(name, at), at ? 'inner' : '')),
    );
  const rows = sheet
    .filter((line) => !line.column || line.column === columns[0]!.name)
    .map((line, place) => {
      const note = say(rowNote(line));
      const title = say(rowHeading({ ...line, name: line.row ?? line.name }));
      const heading = html`${title} ${note && html`<small>${note}</small>`}`;
      const look = line.kind === 'box' ? '' : 'subtotal';
      return line.column
        ? labelled(
            heading,
            across((name, at) => content(byColumn[at]![place]!, name)),
            look,
          )
        : row(paper, heading, (name) => content(line, name), look);
    });
  const columnTotal = (name: string, at: number): string => {
    const counted = byColumn[at]!.filter(({ kind }) => kind !== 'section');
    return say(columns[at]!.times * sum(counted.map((line) => valueOf(line, name) ?? 0)));
  };
  if (columns[0]) rows.push(labelled(say(words.columnTotal), across(columnTotal), 'subtotal'));
  const others = marks.filter(
    (mark) => !mark.open && (!boxOf(mark) || names.some((name) => changesOf(mark, name)[0])),
  );
  if (others[0]) rows.push(row(paper, say(words.other), (name) => column(paper, others, name)));
  return rows;
}
