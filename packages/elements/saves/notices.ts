import { html, type TemplateResult } from 'lit';
import { faultOf, scoresOf, type Saves } from '../../referee/index.ts';
import { list, saveWords as words, say, sayAll, type Message } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { download, downloadGame } from './download.ts';

const notice = (text: unknown, label: Message, act: () => void): TemplateResult =>
  html`<p class="notice" part="notice">${text} ${button(say(label), act)}</p>`;

const alert = (message: Message): TemplateResult => html`<span role="alert">${say(message)}</span>`;

/** What a reader must be told about saving: a paragraph with one button for each thing, if any. */
export function saveNotices(saves: Saves): unknown[] {
  const { referee, trouble, faulty, older, beside } = saves;
  return [
    trouble &&
      referee &&
      notice(alert(words[trouble]), words.download, () => downloadGame(referee)),
    faulty &&
      notice(sayAll(faultOf(faulty.reading)), words.downloadSave, () => download(faulty.text)),
    older &&
      notice(
        say(words.rulesChanged({ players: list(older.reading.referee!.names) })),
        words.carryOn,
        () => saves.resume(older),
      ),
    beside &&
      notice(
        alert(words.twoTabs({ scores: scoresOf(beside.reading.referee!, 'total') })),
        words.switchTo,
        () => saves.resume(beside),
      ),
  ].filter(Boolean);
}
