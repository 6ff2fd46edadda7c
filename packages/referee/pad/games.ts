// Going from one game of a pad to another: a new one, an earlier one, or one in a file.
import { whyNotPlayers } from '../../engine/index.ts';
import { decodeText, type Rules } from '../../language/index.ts';
import { padWords } from '../../wording/index.ts';
import { Referee } from '../referee.ts';
import { isEditOf, type SavedGame } from '../saves/saved-game.ts';
import { beganIn, readSave, writeSave } from '../saves/saved-text.ts';
import { faultOf } from '../saves/sentences.ts';
import { beginning } from './history.ts';
import type { Scorekeeper } from './scorekeeper.ts';

const hasMoves = (referee?: Referee): boolean =>
  !!referee?.entries.some((entry) => 'move' in entry);

/** `fresh` is false for one of the earlier games, which an undo must leave among them. */
export function beginGame(keeper: Scorekeeper, referee: Referee, fresh = true): void {
  const words = padWords.games;
  const running = keeper.saves.referee;
  const [first, second] = referee.entries;
  if (fresh && !hasMoves(referee)) referee.renamings = running?.renamings ?? [];
  keeper.history.make(beginning(referee, !hasMoves(running), fresh));
  keeper.report([!first ? words.begun : 'note' in first && !second ? first.note : words.opened]);
}

export function rematch(keeper: Scorekeeper): void {
  const { rules, names, bots } = keeper.referee;
  const stillHere = bots.filter((name) => names.includes(name));
  beginGame(keeper, new Referee(rules, names, [], stillHere));
}

/** A faulty save stays as it is, so its game goes on as a new one. */
export const openSaved = (keeper: Scorekeeper, game: SavedGame): void =>
  beginGame(keeper, keeper.saves.take(game)!, !!game.reading.fault);

/** A save without its comments: the rules and the moves. */
const bare = (text: string): string => text.replace(/^#.*\n/gm, '');

/** A game that the pad has already is not stored twice. `rules` are for a file that has none. */
export function openFile(
  keeper: Scorekeeper,
  rules: Rules,
  name: string,
  bytes?: Uint8Array,
): void {
  const words = padWords.files;
  const decoded = bytes && decodeText(bytes);
  if (!decoded || !('text' in decoded)) return keeper.say([words.damaged({ name })], true);
  const reading = readSave(decoded.text, rules, true);
  const { referee, fault, problem } = reading;
  const unread = words[fault === 'later' ? fault : 'damaged']({ name });
  if (!referee) return keeper.say([unread, problem && words.problem(problem)], true);
  const [moves, began] = [bare(writeSave(referee)), beganIn(decoded.text)];
  const holds = (text: string): boolean =>
    (began ?? beganIn(text)) === beganIn(text) && bare(text) === moves;
  const running = keeper.saves.referee;
  const stored = keeper.saves.earlier().find(({ text }) => holds(text));
  if (running && holds(writeSave(running))) keeper.say([words.openAlready]);
  else if (stored) openSaved(keeper, stored);
  else beginGame(keeper, referee);
  if (fault) keeper.say(faultOf(reading), true);
}

/** Finding out replays the game, and the list is redrawn at every tap. A save is read anew for new rules. */
const fitting = /* @__PURE__ */ new WeakMap<SavedGame, boolean>();

/** Whether these rules are an edit of the game's own, under which every move of it still fits. */
export function fitsEdit(rules: Rules, game: SavedGame): boolean {
  const referee = game.reading.referee!;
  const edited = String(referee.rules.lines) !== String(rules.lines) && isEditOf(rules, game);
  if (!edited || whyNotPlayers(rules, referee.players)) return false;
  if (!fitting.has(game)) fitting.set(game, !referee.copy({ rules }).snag);
  return fitting.get(game)!;
}
