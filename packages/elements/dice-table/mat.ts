import { html, type TemplateResult } from 'lit';
import type { View } from '../../engine/index.ts';
import type { Position } from '../../referee/index.ts';
import { badgeLabel, isCry, say, tableWords as words } from '../../wording/index.ts';
import { whoseTurn, whoWon, type Value } from '../../wording/index.ts';

/** A few words each, in a row. Whatever is false or empty does not apply. */
export const notes = (all: readonly (Value | false | null | undefined)[]): string =>
  all.flatMap((note) => (note ? say(note) : [])).join(' · ');

/** Where the game stands. */
const facts = ({ badges, target, shows, round, mostRounds, rolls, mostRolls }: View): string =>
  notes([
    ...(badges[0] ? badges.map(badgeLabel) : [target && words.target(target)]),
    shows.includes('round') &&
      (mostRounds ? words.roundOf({ round, most: mostRounds }) : words.round({ round })),
    rolls && mostRolls && words.rollOf({ roll: rolls, most: mostRolls }),
  ]);

export const farkled = ({ events }: Position): boolean =>
  events.some(({ type }) => type === 'farkle');

/** Whose turn it is and what it is worth so far or, at the end, who won and `again`. */
export function renderStatus(
  view: View,
  again?: unknown,
  points = view.turnPoints,
): TemplateResult {
  if (view.over)
    return html`<div class="result" part="result">
      <p tabindex="-1">${say(whoWon(view.winners))}</p>
      ${again}
    </div>`;
  const soFar = html`<p class="points">
    <b>${say(points)}</b><small>${say(words.thisTurn)}</small>
  </p>`;
  return html`<div class="status" part="status">
    <p><b>${say(whoseTurn(view.current!))}</b><small>${facts(view)}</small></p>
    ${view.shows.includes('turnPoints') ? soFar : ''}
  </div>`;
}

/** The words under the dice, in which a cry stands out. */
export const renderMessage = (sentences: readonly Value[], look = ''): TemplateResult =>
  html`<p class="message ${look}" part="message">
    ${sentences.map((one) => [isCry(one) ? html`<b class="cry">${say(one)}</b>` : say(one), ' '])}
  </p>`;
