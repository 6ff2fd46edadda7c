import { html, type TemplateResult } from 'lit';
import { keepable, mover, prompt, type Move, type State } from '../../engine/index.ts';
import type { Advice, RankedMove } from '../../solver/index.ts';
import { along, chanceText } from '../dice-odds/charts.ts';
import { diceRow } from '../die/index.ts';
import { coach as words } from '../wording/index.ts';
import { costOf } from './costs.ts';
import type { Hint } from './hint.ts';
import type { Decision, Review } from './review.ts';

/** The best move and its nearest rivals; the rest are folded away. */
const MOVES_SHOWN = 4;

const moveName = (state: State, move: Move | 'roll'): TemplateResult =>
  html`${words.moveName(move, move === 'roll' ? prompt(state).roll : 0)}${
    move !== 'roll' && move.type === 'keep' ? html` ${diceRow(move.faces, state.rules.sides)}` : ''
  }`;

function moveTable(
  { state, picked }: Hint,
  advice: Advice,
  moves: readonly RankedMove[],
  name: string,
): TemplateResult {
  const row = (ranked: RankedMove): TemplateResult => {
    const cost = costOf(advice, ranked);
    return html`<tr class=${ranked === picked ? 'picked' : ''}>
      <th scope="row">
        ${moveName(state, ranked.move)}
        ${ranked === picked ? html`<small>${words.picked}</small>` : ''}
      </th>
      <td>${words.value(ranked.value, advice.unit)}</td>
      <td>
        ${cost ? words.loss(cost, advice.unit) : ranked === advice.moves[0] ? words.isBest : words.asGood}
      </td>
    </tr>`;
  };
  return html`<table aria-label=${name}>
    <thead>
      <tr>
        ${[words.move, words.heading(advice.unit), words.cost].map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${moves.map(row)}
    </tbody>
  </table>`;
}

function riskMeter({ state, risk }: Hint): unknown {
  return (
    risk &&
    html`<p class="risk">
      <b>${chanceText(risk.chance)}</b> ${words.risk(state.rules, risk.dice)}
      <span class="track"><span .style=${`width:${along(risk.chance.value)}`}></span></span>
    </p>`
  );
}

export interface View {
  readonly main: unknown;
  /** The moves that are folded away, and how many they are. */
  readonly more?: unknown;
  readonly folded?: number;
  readonly advises?: boolean;
}

export function hintView(hint: Hint, working: boolean): View {
  const { state, advice, then, picked, choice } = hint;
  if (!advice) {
    const why = !choice ? words.noChoice : working ? words.thinking : words.noAdvice;
    return {
      main: html`${riskMeter(hint)}
        <p class="muted">${why}</p>`,
    };
  }
  const shown = advice.moves.filter((ranked, nth) => nth < MOVES_SHOWN || ranked === picked);
  const rest = advice.moves.filter((ranked) => !shown.includes(ranked));
  return {
    main: html`<p class="best">
        <b>${words.best}</b>
        ${moveName(state, advice.moves[0]!.move)}${then && [words.then, moveName(then.state, then.move)]}
      </p>
      ${riskMeter(hint)} ${moveTable(hint, advice, shown, words.title)}
      <p class="muted">${words.basis(advice.unit, advice.exact)}</p>`,
    more: rest[0] && moveTable(hint, advice, rest, words.more(0)),
    folded: rest.length,
    advises: true,
  };
}

function slip({ state, advice, chosen, cost }: Decision): TemplateResult {
  const { review } = words;
  const { rules, turn, round } = state;
  const dice = turn.phase === 'rolled' && keepable(state);
  return html`<li>
    <div>
      <b>${review.where(mover(state).name, round, turn.points)}</b>
      ${dice ? diceRow(dice, rules.sides) : ''}
    </div>
    <div>
      ${review.chose}${moveName(state, chosen.move)}${review.better}${moveName(state, advice.moves[0]!.move)}.
    </div>
    <div class="muted">${review.cost(words.loss(cost, advice.unit), advice.unit)}</div>
  </li>`;
}

export function reviewView(done: Review | undefined): TemplateResult {
  const { review } = words;
  if (!done?.judged) return html`<p class="muted">${done ? review.none : review.working}</p>`;
  return html`<p class="verdict">${review.summary(done.best, done.judged)}</p>
    ${
      done.costliest[0] &&
      html`<h4>${review.title}</h4>
        <ol>
          ${done.costliest.map(slip)}
        </ol>`
    }`;
}
