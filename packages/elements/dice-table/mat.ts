import { html, type TemplateResult } from 'lit';
import type { View } from '../../engine/index.ts';
import type { Position } from '../../referee/index.ts';
import { badgeLabel, isCry, isQuote, say, tableWords as words } from '../../wording/index.ts';
import { whoseTurn, whoWon, type Value } from '../../wording/index.ts';
import { renderShared } from './counters.ts';

/** A few words each, in a row. Whatever is false or empty does not apply. */
export const notes = (all: readonly (Value | false | null | undefined)[]): string =>
  all.flatMap((note) => (note ? say(note) : [])).join(' · ');

/** Where the game stands. */
const facts = ({
  badges,
  target,
  shows,
  round,
  mostRounds,
  rolls,
  mostRolls,
  playOff,
}: View): string =>
  notes([
    playOff && words.playOff[playOff],
    ...(badges[0] ? badges.map(badgeLabel) : [target && words.target(target)]),
    shows.includes('round') &&
      mostRounds !== 1 &&
      (mostRounds ? words.roundOf({ round, most: mostRounds }) : words.round({ round })),
    rolls && mostRolls && words.rollOf({ roll: rolls, most: mostRolls }),
  ]);

/** Whether the dice on the table came to nothing, or do not count. */
export const farkled = ({ events }: Position): boolean =>
  events.some(({ type }) => type === 'farkle' || type === 'reroll');

/** A shared turn is nobody's own, but for a question. */
function heading({ together, question, current, players, offers }: View): Value {
  if (!together || question) return whoseTurn(current!);
  const count = players.filter(({ standing }) => standing).length;
  const maySit = offers.some(({ move }) => move.type === 'stay');
  return maySit ? words.standing({ count, players: players.length }) : words.everyone;
}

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
      <p><b>${say(heading(view))}</b><small>${facts(view)}</small></p>
      ${view.shows.includes('turnPoints') ? soFar : ''}
    </div>
    ${renderShared(view)}`;
}

function renderSentence(sentence: Value): unknown {
  if (isCry(sentence)) return html`<b class="cry">${say(sentence)}</b>`;
  return isQuote(sentence) ? html`<small>${say(sentence)}</small>` : say(sentence);
}

/** The words under the dice, in which a cry stands out and a quoted rule stands back. */
export const renderMessage = (sentences: readonly Value[], look = ''): TemplateResult =>
  html`<p class="message ${look}" part="message">
    ${sentences.map((one) => [renderSentence(one), ' '])}
  </p>`;
