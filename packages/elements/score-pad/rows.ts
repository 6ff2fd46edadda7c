import { html, type TemplateResult } from 'lit';
import { boxOf, pencilled, type Mark } from '../../referee/index.ts';
import { padWords, rowHeading, rowNote, say } from '../../wording/index.ts';
import { changesOf, column, unseen, written, type Paper } from './cells.ts';

const words = padWords.paper;

/** What goes in a player's cell of a row. */
type Cell = (name: string) => unknown;

export function row(paper: Paper, heading: unknown, cell: Cell, look = ''): TemplateResult {
  const cells = paper.names.map((name) => {
    const lit = name === paper.current ? 'current' : '';
    const part = `cell ${look === 'total' ? look : ''} ${lit}`;
    return html`<td class=${lit} part=${part}>${name && cell(name)}</td>`;
  });
  return html`<tr class=${look}>
    <th scope="row" part="label">${heading}</th>
    ${cells}
  </tr>`;
}

/** A row for each round, with a star for whoever won it. */
export function roundRows(paper: Paper): unknown {
  const { view, marks, firstRound, ruled = 3 } = paper;
  const rounds: Mark[][] = [];
  for (const mark of marks) (rounds[mark.round - firstRound] ??= []).push(mark);
  const length = Math.max(rounds.length, ruled, view.over ? 0 : view.round - firstRound + 1);
  const star = html`<span class="star" role="img" aria-label=${say(words.wonRound)}>★</span>`;
  return Array.from({ length }, (_, at) => {
    const made = rounds[at] ?? [];
    const events = made.flatMap(({ events }) => events);
    const winners = events.flatMap((event) => (event.type === 'round' ? event.winners : []));
    const cell: Cell = (name) => [column(paper, made, name), winners.includes(name) ? star : ''];
    const round = firstRound + at;
    return row(paper, round, cell, round === view.round && !view.over ? 'now' : '');
  });
}

/** While turns are written, each box that the player may fill is a button that chooses it. */
function boxCell({ marks, rules, current, pen }: Paper, box: string, name: string): unknown {
  const mark = marks.find((each) => each.player === name && boxOf(each) === box);
  const figure = mark && written(mark, say(pencilled(mark, rules)), pen);
  // A box whose entry is only waiting is still open.
  if (!pen || name !== current || mark?.after) return figure;
  const { byHand, draft, mending } = pen.keeper;
  if (!byHand || draft.adjusting || mending?.mark.isTurn === false) return figure;
  const choose = (): void => {
    pen.keeper.jot({ box });
    pen.sendFocus();
  };
  const look = draft.box === box ? 'chosen' : '';
  return html`<button class="mark open ${look}" part="mark open" tabindex="-1" @click=${choose}>
    ${figure} ${unseen(words.fill({ box }))}
  </button>`;
}

/** A row for each box, subtotal and bonus, and one for all that went in no box. */
export function boxRows(paper: Paper): unknown {
  const { view, marks, names } = paper;
  const rows = view.sheet.map((line) => {
    const note = say(rowNote(line));
    const heading = html`${say(rowHeading(line))} ${note && html`<small>${note}</small>`}`;
    if (line.kind === 'box') return row(paper, heading, (name) => boxCell(paper, line.name, name));
    const seatOf = (name: string): number => view.players.findIndex((each) => each.name === name);
    return row(paper, heading, (name) => say(line.values[seatOf(name)] ?? ''), 'subtotal');
  });
  const others = marks.filter(
    (mark) => !mark.open && (!boxOf(mark) || names.some((name) => changesOf(mark, name)[0])),
  );
  if (others[0]) rows.push(row(paper, say(words.other), (name) => column(paper, others, name)));
  return rows;
}
