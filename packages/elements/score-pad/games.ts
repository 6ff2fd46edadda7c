import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../language/index.ts';
import { beginGame, fitsEdit, openFile, openSaved } from '../../referee/index.ts';
import { faultOf, scoresOf } from '../../referee/index.ts';
import type { Referee, SavedGame, Scorekeeper } from '../../referee/index.ts';
import { dateAndTime, padWords, saveWords, say, sayAll, whoWon } from '../../wording/index.ts';
import type { Value } from '../../wording/index.ts';
import { button, muted } from '../base/index.ts';
import { downloadGame, downloadSave } from '../saves/download.ts';

const words = padWords.games;

const MOST_MEGABYTES = 10;

async function readFile(keeper: Scorekeeper, rules: Rules, field: HTMLInputElement): Promise<void> {
  const file = field.files![0];
  if (!file) return;
  const { name, size } = file;
  const bytes = size <= MOST_MEGABYTES * 1e6 && (await file.arrayBuffer().catch(() => undefined));
  field.value = '';
  if (bytes === false)
    keeper.say([padWords.files.tooLarge({ name, megabytes: MOST_MEGABYTES })], true);
  else openFile(keeper, rules, name, bytes && new Uint8Array(bytes));
}

export function fileButtons(keeper: Scorekeeper, rules: Rules): TemplateResult {
  const { referee } = keeper.saves;
  const read = ({ target }: Event): unknown => readFile(keeper, rules, target as HTMLInputElement);
  return html`${referee && button(say(saveWords.download), () => downloadGame(referee))}
    ${button(say(padWords.files.open), ({ target }) => ((target as Element).nextElementSibling as HTMLElement).click())}
    <input type="file" hidden @change=${read} />`;
}

function summary(referee: Referee): Value[] {
  const { over, winners } = referee.position.view;
  return [
    words.heading({ game: referee.rules.name, date: dateAndTime(referee.began) }),
    over ? whoWon(winners) : words.unfinished,
    scoresOf(referee),
  ];
}

function earlierGame(keeper: Scorekeeper, rules: Rules, game: SavedGame): TemplateResult {
  const { reading, text } = game;
  const { referee } = reading;
  const title = sayAll(referee ? summary(referee) : faultOf(reading));
  const action = (label: Value, act: () => unknown): unknown =>
    button(say(label), act, 'quiet', { name: say(words.action({ action: label, game: title })) });
  const forget = (): void => {
    if (!confirm(say(words.sure))) return;
    keeper.saves.forget(game);
    keeper.say([words.deleted]);
  };
  return html`<li>
    ${title}
    <div>
      ${referee && action(words.open, () => openSaved(keeper, game))}
      ${referee && fitsEdit(rules, game) ? action(words.adapt, () => beginGame(keeper, referee.copy({ rules }))) : ''}
      ${action(words.download, () => downloadSave(text, referee?.rules.name))}
      ${action(words.delete, forget)}
    </div>
  </li>`;
}

export function earlierGames(keeper: Scorekeeper, rules: Rules, games: SavedGame[]): unknown {
  if (!games[0]) return muted(words.none);
  return html`<ul aria-label=${say(words.earlier)}>
    ${games.map((game) => earlierGame(keeper, rules, game))}
  </ul>`;
}
