import { html, type TemplateResult } from 'lit';

/** `look` is a class, and `primary` is a part too. `name` is for a label that is only a sign. */
export const button = (
  label: unknown,
  act: (event: Event) => unknown,
  look = '',
  name?: string,
): TemplateResult =>
  html`<button
    type="button"
    class=${look}
    part=${look.includes('primary') ? 'button primary' : 'button'}
    .ariaLabel=${name ?? null}
    .ariaDisabled=${look.includes('idle') || null}
    @click=${act}
  >
    ${label}
  </button>`;
