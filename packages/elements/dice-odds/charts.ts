import { html, type TemplateResult } from 'lit';
import { decimal, oddsWords as words, percent, say, type Value } from '../../wording/index.ts';
import { binned, roundStep, type Bin, type Spread } from './bins.ts';
import { along, numbers, row } from './tables.ts';

interface Tick {
  /** From 0 to 1. */
  readonly at: number;
  readonly label: Value;
}

/** Round percentages from `low` or under to `high` or over. */
export function chanceScale(
  low: number,
  high: number,
): { place: (chance: number) => number; ticks: Tick[] } {
  const GRAIN = 100_000;
  const step = roundStep(((high - low) * GRAIN) / 4);
  const first = Math.floor((low * GRAIN) / step);
  const steps = Math.max(1, Math.ceil((high * GRAIN) / step - 1e-9) - first);
  return {
    place: (chance) => ((chance * GRAIN) / step - first) / steps,
    ticks: Array.from({ length: steps + 1 }, (_, nth) => ({
      at: nth / steps,
      label: percent(((first + nth) * step) / GRAIN),
    })),
  };
}

/** Axes around a drawing. They are HTML, so that their text keeps its size at any width. */
export const chart = (
  description: Value,
  axes: { readonly x: readonly Tick[]; readonly y: readonly Tick[]; readonly unit: Value },
  drawing: unknown,
): TemplateResult =>
  html`<div class="chart" part="chart" role="img" aria-label=${say(description)}>
    <div class="plot">
      ${axes.y.map(({ at, label }) => html`<span class="y" .style=${`bottom:${along(at)}`}><span>${say(label)}</span></span>`)}
      ${axes.x.map(({ at, label }) => html`<span class="x" .style=${`left:${along(at)}`}>${say(label)}</span>`)}
      ${drawing}
    </div>
    <span class="unit">${say(axes.unit)}</span>
  </div>`;

function binName({ from, to }: Bin): Value {
  if (from === to) return from;
  return to === Infinity ? words.orMore({ from }) : words.range({ from, to });
}

const described = (bin: Bin): { range: Value; chance: Value } => ({
  range: binName(bin),
  chance: percent(bin.chance),
});

/** `about` is the catalogue's group of words for it. */
export function histogram(
  about: Pick<typeof words.spread, 'title' | 'values' | 'chances' | 'chart'>,
  spread: Spread,
  mean: number,
): TemplateResult {
  const { bins, place, ticks } = binned(spread);
  const tallest = bins.reduce((best, bin) => (bin.chance > best.chance ? bin : best));
  const scale = chanceScale(0, tallest.chance);
  const x = ticks.map((value) => ({ at: place(value), label: value }));
  const columns = bins.map(
    (bin) =>
      html`<span
        part="bar"
        class=${bin.to ? 'bar' : 'bar nothing'}
        title=${say(words.barTitle(described(bin)))}
        .style=${`height:${along(scale.place(bin.chance))}`}
      ></span>`,
  );
  const drawing = html`<div class="columns">${columns}</div>
    <span class="mark" .style=${`left:${along(place(mean))}`}
      ><span>${say(words.average({ mean: decimal(mean) }))}</span></span
    >`;
  const rows = bins
    .filter(({ chance }) => chance)
    .map((bin) => row(say(binName(bin)), [percent(bin.chance, true)]));
  return html`${chart(about.chart(described(tallest)), { x, y: scale.ticks, unit: about.values }, drawing)}
  ${numbers(about.title, [about.values, about.chances], rows)}`;
}
