import { html, type TemplateResult } from 'lit';

/**
 * `look` is a class, and `primary` is a part too. A button that is `off` can still be focused and
 * pressed, so that it can say why it is off. `name` is for a label that says too little by itself.
 * One that `repeats` counts every press, however quick.
 */
export const button = (
  label: unknown,
  press: (event: Event) => unknown,
  look = '',
  { off, name, repeats }: { off?: unknown; name?: string; repeats?: boolean } = {},
): TemplateResult =>
  html`<button
    type="button"
    class=${look}
    part=${look.includes('primary') ? 'button primary' : 'button'}
    .ariaLabel=${name ?? null}
    aria-disabled=${!!off}
    ?data-repeats=${repeats}
    @click=${press}
  >
    ${label}
  </button>`;
