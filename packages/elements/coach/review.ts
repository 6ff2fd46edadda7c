import type { Move } from '../../engine/index.ts';
import { actions, type Position, type Referee } from '../../referee/index.ts';
import type { Advice, Adviser, RankedMove, Work } from '../../solver/index.ts';
import { costOf, isChance, rankOf } from './costs.ts';

const MOST_SHOWN = 5;

export interface Decision {
  readonly position: Position;
  readonly advice: Advice;
  readonly chosen: RankedMove;
  readonly cost: number;
}

export interface Review {
  /** How many decisions were judged, and how many of them cost nothing. */
  readonly judged: number;
  readonly best: number;
  readonly costliest: readonly Decision[];
}

/** When to call it a day is nobody's best move, so it is no choice. */
export const hasChoice = ({ view }: Position): boolean =>
  !!view.roll.fewest ||
  actions(view).filter((action) => typeof action !== 'object' || action.type !== 'end').length > 1;

/** Judges every choice that a person made, in a game whose entries are all moves. */
export function* review(adviser: Adviser, referee: Referee): Work<Review> {
  const moves = referee.entries.map((entry) => (entry as { move: Move }).move);
  const decisions: Decision[] = [];
  for (let at = 0; at < moves.length; at++) {
    const position = referee.positionAfter(at);
    const { current, due } = position.view;
    let move = moves[at]!;
    // Where dice need not be held, holding them and what follows are one decision: to roll on, or to stop.
    const next = move.type === 'keep' && due === 'decide' && moves[++at];
    if (next && next.type !== 'roll') move = next;
    const advice =
      !referee.bots.includes(current!) && hasChoice(position) && adviser.advise(position);
    const chosen = advice && rankOf(advice, move);
    if (chosen) decisions.push({ position, advice, chosen, cost: costOf(advice, chosen) });
    yield at / moves.length;
  }
  const slips = decisions.filter(({ cost }) => cost);
  // Chances and points cannot be compared, and it is the chances that decide a game.
  const weight = ({ advice }: Decision): number => +isChance(advice.unit);
  slips.sort((a, b) => weight(b) - weight(a) || b.cost - a.cost);
  return {
    judged: decisions.length,
    best: decisions.length - slips.length,
    costliest: slips.slice(0, MOST_SHOWN),
  };
}
