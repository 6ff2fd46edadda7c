import { css, html, type LitElement } from 'lit';
import { say, sayAll, sendWords as words, type Message } from '../../wording/index.ts';
import { button, type Dialog } from '../base/index.ts';

export const handOverStyles = css`
  .hand-over {
    margin-top: 0.5em;
  }
  .hand-over textarea {
    width: 100%;
    margin-block: 0.5em;
    font-size: 0.9em;
    resize: none;
  }
  .hand-over [role='status'] {
    min-height: 1.4em;
  }
`;

export function tell(dialog: Dialog, ...sentences: Message[]): void {
  dialog.close();
  dialog.show(() => html`<p class="notice" part="notice" role="alert">${sayAll(sentences)}</p>`);
}

/** Shows a text that is to go to someone else, with every way of taking it that the browser has. */
export function handOver(
  host: LitElement,
  dialog: Dialog,
  intro: Message,
  shared: { url: string } | { text: string },
): void {
  const text = 'url' in shared ? shared.url : shared.text;
  let outcome: Message | undefined;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome = words.copied;
    } catch {
      // There is no clipboard on a page without https, or in a frame that is not allowed one.
      const field = host.renderRoot.querySelector<HTMLTextAreaElement>('.hand-over textarea');
      field?.focus();
      field?.select();
      outcome = words.byHand;
    }
    host.requestUpdate();
  };
  // It is refused whenever the reader thinks better of it.
  const share = (): unknown => navigator.share(shared).catch(() => {});
  dialog.close();
  dialog.show(
    () =>
      html`<div class="hand-over">
        <label>${say(intro)} <textarea readonly rows="5" .value=${text}></textarea></label>
        <div class="row">
          ${button(say(words.copy), copy, 'primary')}
          ${'share' in navigator ? button(say(words.share), share) : ''}
        </div>
        <p role="status">${say(outcome ?? '')}</p>
      </div>`,
  );
}
