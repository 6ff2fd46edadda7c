import { html, type TemplateResult } from 'lit';
import { say, sayAll, type Value } from '../../wording/index.ts';

export const muted = (text: Value): TemplateResult => html`<p class="muted">${say(text)}</p>`;

/** For a live region. It is a new node each time, so that the same words twice are spoken twice. */
export const utterance = (sentences: Parameters<typeof sayAll>[0]): Node =>
  Object.assign(document.createElement('p'), { textContent: sayAll(sentences) });
