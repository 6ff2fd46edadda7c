import { html, type TemplateResult } from 'lit';
import { button } from '../base/index.ts';
import { saveWords as words } from '../wording/index.ts';
import { download } from './download.ts';
import { writeSave } from './saved-text.ts';
import type { Saves } from './saves.ts';

const notice = (text: unknown, label: string, act: () => void): TemplateResult =>
  html`<p class="notice" part="notice">${text} ${button(label, act)}</p>`;

/** What a reader must be told about saving: a paragraph with one button for each thing, if any. */
export function saveNotices(saves: Saves): unknown[] {
  const { match, trouble, faulty, older, beside } = saves;
  return [
    trouble &&
      match &&
      notice(html`<span role="alert">${words[trouble]}</span>`, words.download, () =>
        download(match.rules.name, writeSave(match)),
      ),
    faulty &&
      notice(words.fault(faulty.reading), words.downloadSave, () =>
        download(words.fileName, faulty.text),
      ),
    older && notice(words.older(older.reading.match!), words.carryOn, () => saves.resume(older)),
    beside &&
      notice(
        html`<span role="alert">${words.beside(beside.reading.match!)}</span>`,
        words.switchTo,
        () => saves.resume(beside),
      ),
  ].filter(Boolean);
}
