import { html, svg, type TemplateResult } from 'lit';
import { traits, type State } from '../../engine/index.ts';
import { STRIDE, type Referee } from '../../referee/index.ts';
import { number, padWords as words } from '../wording/index.ts';

const MOST_POINTS = 120;

/** The game at its start, after each round, and now; thinned out where it is long. */
function moments(match: Referee): State[] {
  const now = match.stateAfter(match.shown);
  const every = Math.ceil(now.round / MOST_POINTS);
  const states = [match.stateAfter(0)];
  // Of a very long game, only every so many states are at hand.
  const stride = Math.floor(match.shown / STRIDE / MOST_POINTS) * STRIDE || 1;
  for (let at = stride; at < match.shown; at += stride) {
    const state = match.stateAfter(at);
    if (state.round >= states.at(-1)!.round + every) states.push(state);
  }
  return [...states, now];
}

/** Lines differ in their dashes as well as their hue. */
const line = (seat: number, points: string): TemplateResult =>
  svg`<polyline points=${points} stroke="oklch(.6 .16 ${35 + seat * 222})" stroke-dasharray=${['0', '8 5', '0 5', '12 5 0 5'][seat % 4]!} />`;

/** How what decides the game has gone for each player, round by round. */
export function chart(match: Referee): TemplateResult {
  const { measure } = traits(match.rules);
  const states = moments(match);
  const { players, round } = states.at(-1)!;
  const values = states.flatMap((state) => state.players.map((player) => player[measure]));
  const low = Math.min(0, ...values);
  const high = Math.max(1, ...values);
  const y = (value: number): number => 150 - ((value - low) / (high - low)) * 134;
  const points = (name: string): string =>
    states
      .flatMap((state, at) => {
        const player = state.players.find((each) => each.name === name);
        return player ? [4 + (at / (states.length - 1)) * 292, y(player[measure])] : [];
      })
      .join();
  return html`<svg
      class="chart"
      part="chart"
      viewBox="0 0 300 168"
      role="img"
      aria-label=${words.chartOf(measure)}
    >
      ${[low, Math.round((low + high) / 2), high].map(
        (value) =>
          svg`<path d="M0 ${y(value)}h300" /><text y=${y(value) - 4}>${number(value)}</text>`,
      )}
      <text x="300" y="165" text-anchor="end">${words.round} ${round}</text>
      ${players.map(({ name }, seat) => line(seat, points(name)))}
    </svg>
    <p class="row">
      ${players.map(
        (player, seat) =>
          html`<span
            ><svg class="chart legend" viewBox="0 0 32 8" aria-hidden="true">
              ${line(seat, '2,4,30,4')}
            </svg>
            <bdi>${player.name}</bdi> ${number(player[measure])}</span
          >`,
      )}
    </p>`;
}
