import { html, type TemplateResult } from 'lit';
import { mover, rollLimit, traits, type State } from '../../engine/index.ts';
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

/** Whose turn it is and what it is worth so far or, at the end, who won. */
export function renderStatus(state: State, tumbling: boolean, again?: unknown): TemplateResult {
  const { rules, winners, turn } = state;
  if (winners)
    return html`<div class="result" part="result">
      <p tabindex="-1">${whoWon(winners)}</p>
      ${again}
    </div>`;
  const hot = state.events.some(({ type }) => type === 'hot dice') && words.hotDice;
  const cry = !tumbling && (farkled(state) ? farkleCry(rules) : hot);
  return html`<div class="status" part="status">
    <p><b>${whoseTurn(mover(state).name)}</b><small>${facts(state)}</small></p>
    ${cry ? html`<p class="cry">${cry}</p>` : ''}
    ${
      traits(rules).scoring === 'lines' && !(cry && !hot)
        ? html`<p class="points"><b>${number(turn.points)}</b><small>${words.thisTurn}</small></p>`
        : ''
    }
  </div>`;
}
