import { html, type TemplateResult } from 'lit';
import { odds as words } from '../wording/index.ts';
import type { Finding } from './study.ts';

export const section = (part: string, title: string, body: unknown): TemplateResult =>
  html`<section part=${`section ${part}`} class=${part}>
    <h3>${title}</h3>
    ${body}
  </section>`;

export const lead = (text: unknown): TemplateResult => html`<p class="muted">${text}</p>`;

/** What stands in for an answer that is not there. */
export const awaited = (
  { state, progress }: Finding<unknown>,
  doing = words.working,
): TemplateResult =>
  state === 'working'
    ? html`<label class="muted working">${doing} <progress .value=${progress}></progress></label>`
    : lead(words.broken);

/** A labelled menu. */
export const chooser = (
  label: string,
  options: readonly (readonly [value: number, name: string])[],
  chosen: number,
  choose: (value: number) => void,
): TemplateResult =>
  html`<label class="chooser">
    <span>${label}</span>
    <select @change=${(event: Event) => choose(+(event.target as HTMLSelectElement).value)}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
    </select>
  </label>`;
