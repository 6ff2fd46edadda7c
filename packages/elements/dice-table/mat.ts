import { html, type TemplateResult } from 'lit';
import { mover, rollLimit, traits, type Rules, type State } from '../../engine/index.ts';
import { farkleCry, number, tableWords as words, whoseTurn, whoWon } from '../wording/index.ts';

/** Where the game stands, in a few words each. */
function facts(state: State): string {
  const { rules, round, turn, knocker } = state;
  const { target, rounds } = rules.ending;
  const limit = rollLimit(state);
  return [
    knocker === undefined ? target && words.target(target.points, target.exact) : words.lastRound,
    (rounds || rules.rounds.winner) && words.round(round, rounds),
    turn.rolls && limit < Infinity && words.rollCount(turn.rolls, limit),
  ]
    .filter(Boolean)
    .join(' · ');
}

export const farkled = ({ events }: State): boolean => events.some(({ type }) => type === 'farkle');

/** Whose turn it is and what it is worth so far or, at the end, who won and `again`. */
export function renderStatus(
  state: State,
  again?: unknown,
  points = state.turn.points,
): TemplateResult {
  const { rules, winners } = state;
  if (winners)
    return html`<div class="result" part="result">
      <p tabindex="-1">${whoWon(winners)}</p>
      ${again}
    </div>`;
  return html`<div class="status" part="status">
    <p><b>${whoseTurn(mover(state).name)}</b><small>${facts(state)}</small></p>
    ${
      traits(rules).scoring === 'lines'
        ? html`<p class="points"><b>${number(points)}</b><small>${words.thisTurn}</small></p>`
        : ''
    }
  </div>`;
}

/** The words under the dice, in which a farkle or hot dice stand out. */
export function renderMessage(text: string, rules: Rules, look = ''): TemplateResult {
  const cry = text.includes(words.hotDice) ? words.hotDice : farkleCry(rules);
  return html`<p class="message ${look}" part="message">
    ${text.split(cry).map((piece, at) => [at ? html`<b class="cry">${cry}</b>` : '', piece])}
  </p>`;
}
