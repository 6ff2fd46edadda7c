import { html, type TemplateResult } from 'lit';
import { sheetRows, type State } from '../../engine/index.ts';
import { number, padWords as words, tableWords } from '../wording/index.ts';
import { changesOf, column, unseen, written, type Pen } from './cells.ts';
import { boxOf, type Mark } from './ledger.ts';

/** One table's worth of the pad. */
export interface Page {
  readonly state: State;
  readonly marks: readonly Mark[];
  /** The columns. Those of a blank sheet have no names. */
  readonly names: readonly string[];
  /** Whose column is lit. */
  readonly current?: string;
  readonly firstRound: number;
  /** The paper is ruled to at least this many rows. */
  readonly ruled: number;
  readonly pen?: Pen;
}

export const row = (
  { names, current }: Page,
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
export function roundRows(page: Page): unknown {
  const { state, marks, firstRound, ruled, pen } = page;
  const rounds: Mark[][] = [];
  for (const mark of marks) (rounds[mark.round - firstRound] ??= []).push(mark);
  const length = Math.max(rounds.length, ruled, state.winners ? 0 : state.round - firstRound + 1);
  return Array.from({ length }, (_, at) => {
    const made = rounds[at] ?? [];
    const winners = made.flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'round' ? event.winners : [])),
    );
    return row(
      page,
      firstRound + at,
      (name) => [
        column(made, name, state.rules, pen),
        winners.includes(name)
          ? html`<span class="star" role="img" aria-label=${words.wonRound}>★</span>`
          : '',
      ],
      firstRound + at === state.round && !state.winners ? 'now' : '',
    );
  });
}

/** A row for each box, subtotal and bonus, and one for all that went in no box. */
export function boxRows(page: Page): unknown {
  const { state, marks, pen, current } = page;
  const others = marks.filter(
    (mark) => !mark.open && (!boxOf(mark) || page.names.some((name) => changesOf(mark, name)[0])),
  );
  const rows = sheetRows(state).map(({ kind, name: box, values, reaches }) => {
    const cell = (name: string): unknown => {
      const value = values[state.players.findIndex((player) => player.name === name)];
      if (kind !== 'box') return value == null ? '' : number(value);
      const mark = marks.find((each) => each.player === name && boxOf(each) === box);
      const figure = mark && written(mark, words.mark(mark, state.rules), pen);
      // A box whose entry is only waiting is still open.
      return name === current && pen?.choose && !mark?.state
        ? html`<button
            class="mark open ${pen.box === box ? 'chosen' : ''}"
            part="mark open"
            tabindex="-1"
            @click=${() => pen.choose!(box)}
          >
            ${figure} ${unseen(words.fill(box))}
          </button>`
        : figure;
    };
    const heading = html`${kind === 'box bonus' ? tableWords.jokerBonus(box) : box}
    ${reaches ? html`<small>${tableWords.bonusAt(reaches)}</small>` : ''}`;
    return row(page, heading, cell, kind === 'box' ? '' : 'subtotal');
  });
  return [
    rows,
    others[0] ? row(page, words.other, (name) => column(others, name, state.rules, pen)) : '',
  ];
}
