import { html } from 'lit';
import { live } from 'lit/directives/live.js';

export const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export const options = (
  choices: readonly { id: string; name: string }[],
  chosen: string,
): unknown =>
  choices.map(
    ({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`,
  );
