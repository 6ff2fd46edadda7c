import { html, render } from 'lit';

export type Action = readonly [label: string, act: () => void];

const shown = new Map<string, { text: string; actions: readonly Action[] }>();

function draw(): void {
  const notices = [...shown].map(([topic, { text, actions }]) => {
    const button = ([label, act]: Action): unknown =>
      html`<button
        @click=${() => {
          notify(topic);
          act();
          document.querySelector<HTMLElement>('#start select')?.focus();
        }}
      >
        ${label}
      </button>`;
    return html`<div class="notice row">
      <p>${text}</p>
      ${[...actions, ['OK', () => {}] as const].map(button)}
    </div>`;
  });
  render(notices, document.getElementById('notices')!);
}

/** Says something at the top of the page, in place of the last word on that topic. No text clears it. */
export function notify(topic: string, text?: string, ...actions: Action[]): void {
  if (text) shown.set(topic, { text, actions });
  else shown.delete(topic);
  draw();
}
