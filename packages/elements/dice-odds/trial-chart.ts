import { html, type TemplateResult } from 'lit';
import { shareMargin } from '../../solver/index.ts';
import { oddsWords as words, percent, say } from '../../wording/index.ts';
import { muted } from '../base/index.ts';
import { roundStep } from './bins.ts';
import { chanceScale, chart } from './charts.ts';
import { numbers, row } from './tables.ts';

const POINTS = 250;
const MOST_ROWS = 10;

/** `counts[n]` is how many of the first n rolls counted, out of the `planned`. */
export function trialChart(
  counts: readonly number[],
  planned: number,
  chance: number,
): TemplateResult {
  const { trial } = words;
  const rolled = counts.length - 1;
  const reach = Math.max(shareMargin(chance, planned / 25), 2 / planned);
  const scale = chanceScale(Math.max(0, chance - reach), Math.min(1, chance + reach));
  const point = (rolls: number, share: number): string =>
    `${((100 * rolls) / planned).toFixed(2)},${(100 - 100 * scale.place(share)).toFixed(2)}`;
  const stops = Array.from({ length: POINTS }, (_, nth) =>
    Math.ceil(((nth + 1) * planned) / POINTS),
  );
  const edge = (side: number): string[] =>
    stops.map((rolls) => point(rolls, chance + side * shareMargin(chance, rolls)));
  const line = stops
    .filter((rolls) => rolls <= rolled)
    .map((rolls) => point(rolls, counts[rolls]! / rolls));

  const step = roundStep(planned / 4);
  const x = [0, 1, 2, 3, 4]
    .map((nth) => ({ at: (nth * step) / planned, label: nth * step }))
    .filter(({ at }) => at <= 1);
  const drawing = html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points=${[...edge(1), ...edge(-1).reverse()].join(' ')} />
    <polyline class="odds" points=${`${point(0, chance)} ${point(planned, chance)}`} />
    <polyline points=${line.join(' ')} />
  </svg>`;

  const gap = roundStep(planned / MOST_ROWS);
  const even = Array.from({ length: MOST_ROWS }, (_, nth) => (nth + 1) * gap);
  const rows = [...new Set([10, 50, ...even, planned])]
    .filter((rolls) => rolls <= rolled)
    .map((rolls) => row(say(rolls), [counts[rolls]!, percent(counts[rolls]! / rolls, true)]));
  return html`${chart(trial.chart({ chance: percent(chance) }), { x, y: scale.ticks, unit: trial.rolls }, drawing)}
  ${muted(trial.legend)} ${numbers(trial.title, [trial.rolls, trial.hits, trial.share], rows)}`;
}
