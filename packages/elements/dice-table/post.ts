import type { LitElement } from 'lit';
import type { Referee, SavedGame, Saves } from '../../referee/index.ts';
import type { Message } from '../../wording/index.ts';
import type { Dialog } from '../base/index.ts';
import type { Addressee } from './inbox.ts';

/** What a table lends to the code that sends its games, takes them in, and goes back to earlier ones. */
export interface PostTable extends Addressee {
  readonly host: LitElement & Addressee['host'];
  readonly dialog: Dialog;
  readonly saves: Saves;
  /** Whether the author lets this game be played here. */
  admits(game: Referee): boolean;
  /** Plays this game, and says so. The running one is kept, unless it is to be replaced. */
  open(game: Referee, replace: boolean, news: Message): void;
  /** Plays a game that was put aside, and puts the running one aside. */
  resume(game: SavedGame): void;
}
