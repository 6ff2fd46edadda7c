import { html, type TemplateResult } from 'lit';
import { traits, type Rules } from '../../engine/index.ts';
import { diceRow } from '../die/index.ts';
import { number, padWords as words } from '../wording/index.ts';
import type { Mark } from './ledger.ts';

/** What can be done on the paper. A follower and a printed page have no pen. */
export interface Pen {
  readonly mend: (mark: Mark) => void;
  /** Absent while no box is to be chosen. */
  readonly choose?: (box: string) => void;
  readonly mending?: Mark;
  readonly box?: string;
}

export const unseen = (text: string): TemplateResult => html`<span class="sr-only">${text}</span>`;

/** What other rules did to this player's total in the course of a mark. */
export const changesOf = ({ events }: Mark, name: string): number[] =>
  events.flatMap((event) => (event.type === 'change' && event.player === name ? event.points : []));

/** A mark in a player's column: what it came to, and where that left them. */
export function figures(mark: Mark, name: string, rules: Rules): TemplateResult {
  const { measure, scoring } = traits(rules);
  const own = mark.player === name;
  const changes = changesOf(mark, name);
  const faces =
    own && scoring === 'none' && mark.events.find((event) => event.type === 'roll')?.faces;
  const player =
    (mark.isTurn || changes.length > 0) && mark.state?.players.find((each) => each.name === name);
  const running =
    player && !mark.open && (measure === 'total' || scoring === 'none') && scoring !== 'sheet';
  return html`<span
      >${faces ? diceRow(faces, rules.sides) : own ? words.mark(mark, rules) : ''}</span
    >
    ${changes.map((points) => html`<span>${words.signed(points)} </span>`)}
    ${running ? html`<small>${unseen(words.measures[measure])} ${number(player[measure])}</small>` : ''}`;
}

/** With a pen, anything that has been played is a button that mends it. */
export function written(mark: Mark, content: unknown, pen?: Pen): TemplateResult {
  const lost = mark.events.some(({ type }) => type === 'farkle' || type === 'nothing');
  const part = lost ? 'mark farkle' : 'mark';
  const look = `${part}${mark.state ? '' : ' waiting'}${mark.isTurn ? '' : ' aside'}${pen?.mending?.from === mark.from ? ' chosen' : ''}`;
  return pen && mark.state && !mark.open
    ? html`<button class=${look} part=${part} tabindex="-1" @click=${() => pen.mend(mark)}>
        ${content} ${unseen(words.change(mark))}
      </button>`
    : html`<span class=${look} part=${part}
        >${content} ${mark.state ? '' : unseen(words.waiting)}</span
      >`;
}

/** Every mark among these that belongs in the player's column. */
export const column = (marks: readonly Mark[], name: string, rules: Rules, pen?: Pen): unknown =>
  marks
    .filter((mark) => mark.player === name || changesOf(mark, name).length)
    .map((mark) => written(mark, figures(mark, name, rules), pen));
