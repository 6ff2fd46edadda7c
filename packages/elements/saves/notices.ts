import { html, type TemplateResult } from 'lit';
import { button } from '../base/index.ts';
import { saveWords as words } from '../wording/index.ts';
import { download } from './download.ts';
import { writeSave } from '../../referee/index.ts';
import type { Saves } from '../../referee/index.ts';

const notice = (text: unknown, label: string, act: () => void): TemplateResult =>
  html`<p class="notice" part="notice">${text} ${button(label, act)}</p>`;

/** What a reader must be told about saving: a paragraph with one button for each thing, if any. */
export function saveNotices(saves: Saves): unknown[] {
  const { referee, trouble, faulty, older, beside } = saves;
  return [
    trouble &&
      referee &&
      notice(html`<span role="alert">${words[trouble]}</span>`, words.download, () =>
        download(referee.rules.name, writeSave(referee)),
      ),
    faulty &&
      notice(words.fault(faulty.reading), words.downloadSave, () =>
        download(words.fileName, faulty.text),
      ),
    older && notice(words.older(older.reading.referee!), words.carryOn, () => saves.resume(older)),
    beside &&
      notice(
        html`<span role="alert">${words.beside(beside.reading.referee!)}</span>`,
        words.switchTo,
        () => saves.resume(beside),
      ),
  ].filter(Boolean);
}
