// The menu's ways to send a game off, and to go back to an earlier one.
import { html } from 'lit';
import { printLink, scoresOf, writeSave } from '../../referee/index.ts';
import type { Position, Referee, SavedGame } from '../../referee/index.ts';
import { say, sendWords as words, tableWords } from '../../wording/index.ts';
import { button } from '../base/index.ts';
import { handOver, tell } from './hand-over.ts';
import { addressOf } from './inbox.ts';
import type { PostTable } from './post.ts';

/** Each table's game as it stood when it was last copied. */
const lastCopied = /* @__PURE__ */ new WeakMap<PostTable, Position>();

/** The game without any dice that are still in the air. */
const asShown = (game: Referee): Referee =>
  game.copy({ entries: game.entries.slice(0, game.shown) });

async function copy(table: PostTable, game: Referee): Promise<void> {
  const { host, dialog } = table;
  const { onShow } = game;
  const text = writeSave(asShown(game));
  try {
    await navigator.clipboard.writeText(text);
    lastCopied.set(table, onShow);
    host.requestUpdate();
  } catch {
    // There is no clipboard on a page without https, or in a frame that is not allowed one.
    handOver(host, dialog, tableWords.copyByHand, { text });
  }
}

async function send(table: PostTable, game: Referee): Promise<void> {
  const { host, dialog } = table;
  const fragment = await printLink(asShown(game), addressOf(table), location.hash.slice(1));
  if (!fragment) return tell(dialog, words.tooLongToSend);
  handOver(host, dialog, words.intro, { url: new URL(fragment, location.href).href });
}

function renderResume(table: PostTable, game: SavedGame): unknown {
  const label = words.resume({ scores: scoresOf(game.reading.referee!) });
  return button(say(label), () => table.resume(game), '', { part: 'resume' });
}

/** A preview has no address that could be opened again, and so no link. */
export function renderSending(table: PostTable, game: Referee): unknown {
  const hasAddress = /^(https?|file):/.test(location.href);
  const copied = lastCopied.get(table) === game.onShow && tableWords.copied;
  return [
    hasAddress ? button(say(words.send), () => send(table, game), '', { part: 'send' }) : '',
    button(say(tableWords.copy), () => copy(table, game), '', { part: 'copy' }),
    table.saves.setAside().map((earlier) => renderResume(table, earlier)),
    html`<span class="muted" role="status">${say(copied || '')}</span>`,
  ];
}
