import { html, render } from 'lit';

export type Action = readonly [label: string, act?: () => void];

const shown = new Map<string, unknown>();

function notice(topic: string, text: string, actions: Action[]): unknown {
  const press = (act?: () => void): void => {
    notify(topic);
    act?.();
    document.querySelector<HTMLElement>('#start select')?.focus();
  };
  return html`<div class="notice row">
    <p>${text}</p>
    ${actions.map(([label, act]) => html`<button @click=${() => press(act)}>${label}</button>`)}
  </div>`;
}

/** Says something at the top of the page, in place of the last word on that topic. No text clears it. */
export function notify(topic: string, text?: string, ...actions: Action[]): void {
  if (text) shown.set(topic, notice(topic, text, [...actions, ['OK']]));
  else shown.delete(topic);
  render([...shown.values()], document.getElementById('notices')!);
}
