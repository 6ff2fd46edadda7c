import { html, type TemplateResult } from 'lit';
import { oddsWords as words, say, type Value } from '../../wording/index.ts';
import type { Finding } from './study.ts';

export const section = (part: string, title: Value, body: unknown): TemplateResult =>
  html`<section part=${`section ${part}`} class=${part}>
    <h3>${say(title)}</h3>
    ${body}
  </section>`;

export const lead = (text: Value): TemplateResult => html`<p class="muted">${say(text)}</p>`;

/** What stands in for an answer that is not there. */
export const awaited = (
  { state, progress }: Finding<unknown>,
  doing = words.working,
): TemplateResult =>
  state === 'working'
    ? html`<label class="muted working"
        >${say(doing)} <progress .value=${progress}></progress
      ></label>`
    : lead(words.broken);

/** A labelled menu. */
export const chooser = (
  label: Value,
  options: readonly (readonly [value: number, name: Value])[],
  chosen: number,
  choose: (value: number) => void,
): TemplateResult =>
  html`<label class="chooser">
    <span>${say(label)}</span>
    <select @change=${(event: Event) => choose(+(event.target as HTMLSelectElement).value)}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${say(name)}</option>`)}
    </select>
  </label>`;
