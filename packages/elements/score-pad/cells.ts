import { html, type TemplateResult } from 'lit';
import { pencilled, type Mark, type Page } from '../../referee/index.ts';
import { padWords as words, say, signed, type Value } from '../../wording/index.ts';
import { diceRow } from '../die/index.ts';
import type { Desk } from './desk.ts';

/** One table's worth of the pad. The columns of a blank one have no names. */
export interface Paper extends Page {
  /** Whose column is lit. */
  readonly current?: string | null;
  /** It is ruled to at least this many rows. */
  readonly ruled?: number;
  /** A follower and a printed page have nothing to write with. */
  readonly pen?: Desk;
}

export const unseen = (text: Value): TemplateResult =>
  html`<span class="sr-only">${say(text)}</span>`;

/** What other rules did to this player's total in the course of a mark. */
export const changesOf = ({ events }: Mark, name: string): number[] =>
  events.flatMap((event) => (event.type === 'change' && event.player === name ? event.points : []));

/** A mark in a player's column: what it came to, and where that left them. */
function figures({ view, rules, diceOnly }: Paper, mark: Mark, name: string): TemplateResult {
  const { measure, sheet } = view;
  const own = mark.player === name;
  const changes = changesOf(mark, name);
  const faces = own && diceOnly && mark.events.find((event) => event.type === 'roll')?.faces;
  const player =
    (mark.isTurn || changes.length > 0) && mark.after?.players.find((each) => each.name === name);
  const running = player && !mark.open && (measure === 'total' || diceOnly) && !sheet[0];
  return html`<span
      >${faces ? diceRow(faces, rules.sides) : own ? say(pencilled(mark, rules)) : ''}</span
    >
    ${changes.map((points) => html`<span>${say(signed(points))} </span>`)}
    ${running ? html`<small>${unseen(words.measures[measure])} ${say(player[measure])}</small>` : ''}`;
}

/** With a pen, anything that has been played is a button that mends it. */
export function written(mark: Mark, content: unknown, pen?: Desk): TemplateResult {
  const { player, round, events, after } = mark;
  const lost = events.some(({ type }) => type === 'farkle' || type === 'nothing');
  const part = lost ? 'mark farkle' : 'mark';
  const look = `${part}${after ? '' : ' waiting'}${mark.isTurn ? '' : ' aside'}${pen?.keeper.mending?.mark.from === mark.from ? ' chosen' : ''}`;
  const mend = (): void => {
    pen!.keeper.mend(mark);
    pen!.sendFocus();
  };
  return pen && after && !mark.open
    ? html`<button class=${look} part=${part} tabindex="-1" @click=${mend}>
        ${content} ${unseen(words.paper.change({ player, round }))}
      </button>`
    : html`<span class=${look} part=${part}
        >${content} ${after ? '' : unseen(words.paper.waiting)}</span
      >`;
}

/** Every mark among these that belongs in the player's column. */
export const column = (paper: Paper, marks: readonly Mark[], name: string): unknown =>
  marks
    .filter((mark) => mark.player === name || changesOf(mark, name).length)
    .map((mark) => written(mark, figures(paper, mark, name), paper.pen));
