import { html, type TemplateResult } from 'lit';
import { traits, whyNotPlayers } from '../../engine/index.ts';
import { decodeText, type Rules } from '../../language/index.ts';
import { button } from '../base/index.ts';
import type { Referee } from '../../referee/index.ts';
import { download } from '../saves/download.ts';
import { isEditOf, type SavedGame } from '../../referee/index.ts';
import { beganIn, readSave, writeSave } from '../../referee/index.ts';
import { padWords as words, saveWords } from '../wording/index.ts';
import type { Scorekeeper } from './scorekeeper.ts';

const MOST_BYTES = 10_000_000;

/** A save without its comments: the rules and the moves. */
const bare = (text: string): string => text.replace(/^#.*\n/gm, '');

async function openFile(keeper: Scorekeeper, rules: Rules, field: HTMLInputElement): Promise<void> {
  const file = field.files![0];
  if (!file) return;
  const bytes = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => undefined));
  field.value = '';
  const decoded = bytes && decodeText(new Uint8Array(bytes));
  const reading = decoded && 'text' in decoded ? readSave(decoded.text!, rules, true) : undefined;
  if (!reading?.referee)
    return keeper.say(words.notOpened(file.name, reading, bytes === false), true);
  const [moves, began] = [bare(writeSave(reading.referee)), beganIn(reading.text)];
  const holds = (text: string): boolean =>
    (began ?? beganIn(text)) === beganIn(text) && bare(text) === moves;
  const { referee: match } = keeper.saves;
  const stored = keeper.saves.earlier().find(({ text }) => holds(text));
  if (match && holds(writeSave(match))) keeper.say(words.openAlready);
  else if (stored) keeper.open(stored);
  else keeper.begin(reading.referee);
  if (reading.fault) keeper.say(saveWords.fault(reading), true);
}

/** Finding out replays the game, and the list is redrawn at every tap. A save is read anew for new rules. */
const fitting = /* @__PURE__ */ new WeakMap<SavedGame, boolean>();

/** Whether these rules are an edit of the game's own, under which every move of it still fits. */
function fitsEdit(rules: Rules, game: SavedGame, match: Referee): boolean {
  const { lines } = match.rules;
  const edited = String(lines) !== String(rules.lines) && isEditOf(rules.lines, lines);
  if (!edited || whyNotPlayers(rules, match.players)) return false;
  if (!fitting.has(game)) fitting.set(game, !match.copy({ rules }).snag);
  return fitting.get(game)!;
}

function earlierGame(keeper: Scorekeeper, rules: Rules, game: SavedGame): TemplateResult {
  const { reading, text } = game;
  const { referee: match } = reading;
  const title = match
    ? words.summary(match, traits(match.rules).measure)
    : saveWords.fault(reading);
  const action = (label: string, act: () => unknown): unknown =>
    button(label, act, 'quiet', { name: `${label}: ${title}` });
  const forget = (): void => {
    if (!confirm(words.sure)) return;
    keeper.saves.forget(game);
    keeper.say(words.deleted);
  };
  return html`<li>
    ${title}
    <div>
      ${match ? action(words.open, () => keeper.open(game)) : ''}
      ${match && fitsEdit(rules, game, match) ? action(words.adapt, () => keeper.begin(match.copy({ rules }))) : ''}
      ${action(words.download, () => download(match?.rules.name ?? saveWords.fileName, text))}
      ${action(words.delete, forget)}
    </div>
  </li>`;
}

/** The weekend: new games, files, printing, and the earlier games with their tally. */
export function gamesPanel(
  keeper: Scorekeeper,
  rules: Rules,
  earlier: readonly SavedGame[],
  wins: string,
  buttons: unknown,
  more: unknown,
): TemplateResult {
  const { referee: match } = keeper.saves;
  return html`<div class="choices">
      ${buttons}
      ${match ? button(saveWords.download, () => download(match.rules.name, writeSave(match))) : ''}
      ${button(words.openFile, ({ target }) => ((target as Element).nextElementSibling as HTMLElement).click())}
      <input
        type="file"
        hidden
        @change=${({ target }: Event) => openFile(keeper, rules, target as HTMLInputElement)}
      />
    </div>
    <p><strong>${wins}</strong></p>
    ${
      earlier[0]
        ? html`<ul aria-label=${words.earlierGames}>
            ${earlier.map((game) => earlierGame(keeper, rules, game))}
          </ul>`
        : html`<p class="muted">${words.noGames}</p>`
    }
    ${more}`;
}
