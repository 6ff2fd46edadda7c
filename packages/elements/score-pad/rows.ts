import { html, type TemplateResult } from 'lit';
import type { View } from '../../engine/index.ts';
import { roundRowsOf, type RoundRow } from '../../referee/index.ts';
import { padWords, say } from '../../wording/index.ts';
import { column, sharedRoll, unseen, type Paper } from './cells.ts';

const words = padWords.paper;

/** What goes in a player's cell of a row. */
type Cell = (name: string) => unknown;

export function cell(
  { current }: Paper,
  name: string,
  content: unknown,
  look = '',
  span = 1,
): TemplateResult {
  const lit = name === current ? 'current' : '';
  const part = `cell ${look === 'total' ? look : ''} ${lit}`;
  return html`<td class="${lit} ${look === 'inner' ? look : ''}" part=${part} colspan=${span}>
    ${content}
  </td>`;
}

export const labelled = (heading: unknown, cells: unknown, look = ''): TemplateResult =>
  html`<tr class=${look}>
    <th scope="row" part="label">${heading}</th>
    ${cells}
  </tr>`;

/** How many of the table's columns each player has. */
export const widthOf = ({ view }: Pick<Paper, 'view'>): number => view.columns.length || 1;

export const row = (paper: Paper, heading: unknown, content: Cell, look = ''): TemplateResult =>
  labelled(
    heading,
    paper.names.map((name) => cell(paper, name, name && content(name), look, widthOf(paper))),
    look,
  );

/** For what belongs to the whole table. */
export const wideRow = (
  paper: Paper,
  heading: unknown,
  content: unknown,
  look = '',
): TemplateResult =>
  labelled(
    heading,
    html`<td
      part=${look === 'kitty' ? 'cell kitty' : 'cell'}
      colspan=${paper.names.length * widthOf(paper)}
    >
      <span>${paper.names[0] && content}</span>
    </td>`,
    `wide ${look}`,
  );

function headingOf({ round, lap }: RoundRow, view: View): unknown {
  const pastTheEnd = round > Math.max(view.round, view.mostRounds ?? Infinity);
  if (lap === 'further' || pastTheEnd) return unseen(round);
  return lap === 'first' ? round : html`${unseen(round)} <small>${say(words.playOff)}</small>`;
}

/** A row for each lap of each round, with a star for whoever won it. Shared rolls have a row above it. */
export function roundRows(paper: Paper): unknown {
  const { view, marks, firstRound, ruled = 3 } = paper;
  const rows = roundRowsOf(view, marks, firstRound, ruled);
  const now = !view.over && rows.findLast(({ round }) => round === view.round);
  const star = html`<span class="star" role="img" aria-label=${say(words.wonRound)}>★</span>`;
  const pencil = (text: unknown): TemplateResult => html`<span class="mark aside">${text}</span>`;
  return rows.map((each) => {
    const events = each.marks.flatMap(({ events }) => events);
    const winners = events.flatMap((event) => (event.type === 'round' ? event.winners : []));
    const atStake = (name: string): number | undefined =>
      view.players.find((player) => player.name === name)?.standing?.turnPoints;
    const content: Cell = (name) => [
      each.missed.includes(name) ? pencil(say(padWords.marks.missed)) : '',
      column(paper, each.marks, name, each),
      each === now && atStake(name)
        ? pencil(say(padWords.marks.open({ points: atStake(name)! })))
        : '',
      winners.includes(name) ? star : '',
    ];
    const rolls = view.together ? each.marks.filter(({ isGo }) => isGo) : [];
    const dice = rolls.map((mark) => sharedRoll(paper, mark));
    return [
      rolls[0] ? wideRow(paper, headingOf(each, view), dice, 'rolls') : '',
      row(
        paper,
        rolls[0] ? unseen(each.round) : headingOf(each, view),
        content,
        each === now ? 'now' : '',
      ),
    ];
  });
}
