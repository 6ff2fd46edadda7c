import { html, type TemplateResult } from 'lit';
import { boxOf, pencilled, type Mark } from '../../referee/index.ts';
import { padWords, rowHeading, rowNote, say } from '../../wording/index.ts';
import { changesOf, column, unseen, written, type Paper } from './cells.ts';

export const row = (
  { names, current }: Paper,
  heading: unknown,
  cell: (name: string) => unknown,
  look = '',
): TemplateResult =>
  html`<tr class=${look}>
    <th scope="row" part="label">${heading}</th>
    ${names.map(
      (name) =>
        html`<td
          class=${name === current ? 'current' : ''}
          part="cell ${look === 'total' ? look : ''} ${name === current ? 'current' : ''}"
        >
          ${name && cell(name)}
        </td>`,
    )}
  </tr>`;

/** A row for each round, with a star for whoever won it. */
export function roundRows(paper: Paper): unknown {
  const { view, marks, firstRound, ruled } = paper;
  const rounds: Mark[][] = [];
  for (const mark of marks) (rounds[mark.round - firstRound] ??= []).push(mark);
  const length = Math.max(rounds.length, ruled, view.over ? 0 : view.round - firstRound + 1);
  return Array.from({ length }, (_, at) => {
    const made = rounds[at] ?? [];
    const winners = made.flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'round' ? event.winners : [])),
    );
    return row(
      paper,
      firstRound + at,
      (name) => [
        column(paper, made, name),
        winners.includes(name)
          ? html`<span class="star" role="img" aria-label=${say(padWords.paper.wonRound)}>★</span>`
          : '',
      ],
      firstRound + at === view.round && !view.over ? 'now' : '',
    );
  });
}

/** A row for each box, subtotal and bonus, and one for all that went in no box. */
export function boxRows(paper: Paper): unknown {
  const { view, rules, marks, pen, current } = paper;
  const others = marks.filter(
    (mark) => !mark.open && (!boxOf(mark) || paper.names.some((name) => changesOf(mark, name)[0])),
  );
  const rows = view.sheet.map((line) => {
    const { kind, name: box, values } = line;
    const cell = (name: string): unknown => {
      const value = values[view.players.findIndex((player) => player.name === name)];
      if (kind !== 'box') return value == null ? '' : say(value);
      const mark = marks.find((each) => each.player === name && boxOf(each) === box);
      const figure = mark && written(mark, say(pencilled(mark, rules)), pen);
      // A box whose entry is only waiting is still open.
      return name === current && pen?.choose && !mark?.after
        ? html`<button
            class="mark open ${pen.box === box ? 'chosen' : ''}"
            part="mark open"
            tabindex="-1"
            @click=${() => pen.choose!(box)}
          >
            ${figure} ${unseen(padWords.paper.fill({ box }))}
          </button>`
        : figure;
    };
    const note = say(rowNote(line));
    const heading = html`${say(rowHeading(line))} ${note && html`<small>${note}</small>`}`;
    return row(paper, heading, cell, kind === 'box' ? '' : 'subtotal');
  });
  return [
    rows,
    others[0] ? row(paper, say(padWords.paper.other), (name) => column(paper, others, name)) : '',
  ];
}
