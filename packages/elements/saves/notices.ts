import { html, type TemplateResult } from 'lit';
import { faultOf, scoresOf, type Saves } from '../../referee/index.ts';
import { list, saveWords as words, say, sayAll, type Message } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { downloadGame, downloadSave } from './download.ts';

const alert = (message: Message): TemplateResult => html`<span role="alert">${say(message)}</span>`;

/** What a reader must be told about saving: a paragraph with one button for each thing, if any. */
export function saveNotices(saves: Saves): TemplateResult[] {
  const { referee, trouble, faulty, older, beside } = saves;
  const notices: TemplateResult[] = [];
  const tell = (text: unknown, label: Message, act: () => void): unknown =>
    notices.push(html`<p class="notice" part="notice">${text} ${button(say(label), act)}</p>`);
  if (trouble && referee) tell(alert(words[trouble]), words.download, () => downloadGame(referee));
  if (faulty)
    tell(sayAll(faultOf(faulty.reading)), words.downloadSave, () => downloadSave(faulty.text));
  if (older) {
    const players = list(older.reading.referee!.names);
    tell(say(words.rulesChanged({ players })), words.carryOn, () => saves.resume(older));
  }
  if (beside) {
    const scores = scoresOf(beside.reading.referee!, true);
    tell(alert(words.twoTabs({ scores })), words.switchTo, () => saves.resume(beside));
  }
  return notices;
}
