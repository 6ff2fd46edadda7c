// The ways in which a go ends.
import type { Dice } from './dice.ts';
import { happen } from './effects.ts';
import type { Happening } from './event.ts';
import { RESCUED } from './projection.ts';
import type { NamedHand } from './scoring.ts';
import { handOf, mover, tell, update, type Game } from './state.ts';
import { addToTotal } from './totals.ts';

/** Puts the go's points on the total. Every bank, hand and box, rolled or written, comes here. */
export function settle(game: Game, points: number): void {
  const { turn } = game;
  addToTotal(game, points);
  turn.points = 0;
  turn.scored = points;
  turn.next = 'land';
  if (turn.unqualified) return;
  turn.banked = (turn.banked ?? 0) + points;
  update(game, { roundScore: (mover(game).roundScore ?? 0) + points });
}

/** For the event of a hand or a box. */
export const wildsTold = ({ thrown }: Game): { wildAs: Dice } | undefined =>
  thrown?.wildAs && { wildAs: [...thrown.wildAs] };

/** Tells of points just banked. */
export function noteBank(game: Game, points: number, named?: NamedHand): void {
  const { total } = mover(game);
  const hand = named && {
    hand: named.name,
    dice: handOf(game).dice,
    line: named.line,
    ...wildsTold(game),
  };
  tell(game, { type: 'bank', points, total, ...hand, ...(game.turn.rescued && RESCUED) });
  happen(game, 'bank');
}

/** Ends the go with no score to speak of. */
export function endGo({ turn }: Game): void {
  turn.points = turn.scored = 0;
  turn.next = 'go over';
}

/** Ends the go with nothing, which is not a farkle. */
export function forfeit(game: Game, why: (Happening & { type: 'nothing' })['why']): void {
  tell(game, { type: 'nothing', why, lost: game.turn.points });
  endGo(game);
}

/** A farkle takes the go's points, or else banks them. */
export function spoil(game: Game): void {
  const { turn } = game;
  happen(game, 'spoil');
  const { points, rescued, farkleLine: line } = turn;
  const lost = rescued ? 0 : points;
  tell(game, line ? { type: 'farkle', lost, line } : { type: 'farkle', lost });
  if (rescued) {
    settle(game, points);
    noteBank(game, points);
  }
  turn.points = 0;
  // Until the farkle's own lines have been worked out, `turn points` are what was at stake.
  turn.scored = points;
  turn.next = rescued ? 'rescue' : 'farkle';
}
