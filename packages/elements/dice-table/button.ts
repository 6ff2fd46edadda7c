import { html, type TemplateResult } from 'lit';

/** A button that is `off` can still be focused and pressed, so that it can say why it is off. */
export const button = (
  label: string,
  press: () => unknown,
  look = '',
  off: unknown = false,
): TemplateResult =>
  html`<button
    class=${look}
    part=${look.includes('primary') ? 'button primary' : 'button'}
    aria-disabled=${!!off}
    @click=${press}
  >
    ${label}
  </button>`;
