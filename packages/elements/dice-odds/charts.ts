import { html, type TemplateResult } from 'lit';
import type { Chance } from '../../solver/index.ts';
import { decimal, oddsWords as words, percent, say, type Value } from '../../wording/index.ts';
import { roundStep, type Bin, type Binned } from './bins.ts';

export const along = (share: number): string => `${(100 * share).toFixed(2)}%`;

export const chanceText = ({ value, error }: Chance): Value =>
  error === undefined ? percent(value) : words.about({ figure: percent(value) });

export interface Bar {
  readonly label: Value;
  /** From 0 to 1. */
  readonly length: number;
  readonly figure: Value;
  /** Small print under the figure. */
  readonly detail?: Value;
  /** For a column of its own, before the bar. */
  readonly aside?: Value;
}

export const chanceBar = (label: Value, chance: Chance): Bar => ({
  label,
  length: chance.value,
  figure: chanceText(chance),
  detail:
    chance.error === undefined
      ? words.ways({ ways: decimal(chance.ways), of: decimal(chance.of) })
      : undefined,
});

const headRow = (heads: readonly Value[]): TemplateResult =>
  html`<thead>
    <tr>
      ${heads.map((head) => html`<th scope="col">${say(head)}</th>`)}
    </tr>
  </thead>`;

/** A bar chart that is its own table. `mark` draws a line across the bars. */
export const barTable = (
  name: Value,
  heads: readonly Value[],
  bars: readonly Bar[],
  mark?: number,
): TemplateResult =>
  html`<table class="bars" aria-label=${say(name)}>
    ${headRow(heads)}
    <tbody>
      ${bars.map(
        ({ label, length, figure, detail = '', aside }) =>
          html`<tr>
            <th scope="row">${say(label)}</th>
            ${aside === undefined ? '' : html`<td class="aside">${say(aside)}</td>`}
            <td class="measure">
              <span class="figures"><b>${say(figure)}</b> <small>${say(detail)}</small></span>
              <span class="track">
                <span
                  part="bar"
                  class="bar"
                  ?hidden=${!length}
                  .style=${`width:${along(length)}`}
                ></span>
                ${mark ? html`<span class="mark" .style=${`left:${along(mark)}`}></span>` : ''}
              </span>
            </td>
          </tr>`,
      )}
    </tbody>
  </table>`;

/** A chart's figures, folded beneath it. */
export const numbers = (
  name: Value,
  heads: readonly Value[],
  rows: readonly (readonly Value[])[],
): TemplateResult =>
  html`<details>
    <summary>${say(words.numbers)}</summary>
    <table aria-label=${say(name)}>
      ${headRow(heads)}
      <tbody>
        ${rows.map(
          ([label = '', ...cells]) =>
            html`<tr>
              <th scope="row">${say(label)}</th>
              ${cells.map((cell) => html`<td>${say(cell)}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </details>`;

export interface Tick {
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

export interface Histogram {
  readonly name: Value;
  readonly heads: readonly [values: Value, chances: Value];
  readonly describe: (likeliest: ReturnType<typeof described>) => Value;
  readonly mean: number;
}

export function histogram(
  { bins, place, ticks }: Binned,
  { name, heads, describe, mean }: Histogram,
): TemplateResult {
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
    .map((bin) => [binName(bin), percent(bin.chance, true)]);
  return html`${chart(describe(described(tallest)), { x, y: scale.ticks, unit: heads[0] }, drawing)}
  ${numbers(name, heads, rows)}`;
}
