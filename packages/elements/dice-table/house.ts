import type { Move } from '../../engine/index.ts';
import type { Action, Position } from '../../referee/index.ts';
import type { Value } from '../../wording/index.ts';
import type { SharedGame } from './adviser.ts';

/** What a dealer needs of its element. */
export interface House {
  /** A better bot's move, if there is one. */
  advise(game: SharedGame): Action | undefined;
  /** Called once a move may be shown. */
  moved(player: string, move: Move, after: Position): void;
  /** Called as dice leave the hand. */
  thrown(): void;
  /** How many times the usual pause a bot takes. */
  pace(): number;
  /** Speaks, and redraws. */
  readonly say: (...sentences: Value[]) => void;
  redraw(): void;
}
