import { html, type TemplateResult } from 'lit';
import { fold, traits, whyNotPlayers, type Rules } from '../../engine/index.ts';
import { decodeText } from '../../language/index.ts';
import { button } from '../base/index.ts';
import { Match } from '../match/match.ts';
import { download } from '../saves/download.ts';
import { readSave, writeSave } from '../saves/saved-text.ts';
import type { SavedGame } from '../saves/saves.ts';
import { padWords as words, saveWords } from '../wording/index.ts';
import type { Scorekeeper } from './scorekeeper.ts';

const MOST_BYTES = 10_000_000;

/** Who has won how many of the finished games of this name, the most first. */
export function tally(games: readonly (Match | undefined)[], name: string): [string, number][] {
  const wins = new Map<string, [string, number]>();
  for (const match of games) {
    const { winners, players } = match?.state ?? {};
    if (!winners || match!.rules.name !== name) continue;
    for (const { name } of players!) {
      const [spelling, count] = wins.get(fold(name)) ?? [name, 0];
      wins.set(fold(name), [spelling, count + +winners.includes(name)]);
    }
  }
  return [...wins.values()].sort((a, b) => b[1] - a[1]);
}

async function openFile(keeper: Scorekeeper, rules: Rules, field: HTMLInputElement): Promise<void> {
  const file = field.files![0];
  if (!file) return;
  const bytes = file.size <= MOST_BYTES && (await file.arrayBuffer().catch(() => undefined));
  field.value = '';
  const decoded = bytes && decodeText(new Uint8Array(bytes));
  const reading = decoded && 'text' in decoded ? readSave(decoded.text!, rules, true) : undefined;
  if (!reading?.match)
    return keeper.say(words.notOpened(file.name, reading, bytes === false), true);
  keeper.begin(reading.match);
  if (reading.fault) keeper.say(saveWords.fault(reading), true);
}

function earlierGame(keeper: Scorekeeper, rules: Rules, game: SavedGame): TemplateResult {
  const { match, fault, text, hash } = game;
  const title = match ? words.summary(match, traits(match.rules).measure) : saveWords.fault(game);
  const action = (label: string, act: () => unknown): unknown =>
    button(label, act, 'quiet', { name: `${label}: ${title}` });
  const adaptable =
    match &&
    hash &&
    String(match.rules.lines) !== String(rules.lines) &&
    !whyNotPlayers(rules, match.players);
  const forget = (): void => {
    if (!confirm(words.sure)) return;
    keeper.saves.forget(game);
    keeper.say(words.deleted);
  };
  return html`<li>
    ${title}
    <div>
      ${match ? action(words.open, () => keeper.begin(match, !!fault)) : ''}
      ${adaptable ? action(words.adapt, () => keeper.begin(new Match(rules, match.players, match.entries, match.bots))) : ''}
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
): TemplateResult {
  const { match } = keeper.saves;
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
    }`;
}
