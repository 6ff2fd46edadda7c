import { mover, prompt, traits, type State } from '../../engine/index.ts';
import type { Advice, Adviser, RankedMove, Work } from '../../solver/index.ts';
import type { Position } from '../dice-table/adviser.ts';
import { isChance } from '../wording/index.ts';
import { costOf, rankOf } from './costs.ts';

const MOST_SHOWN = 5;

export interface Decision {
  readonly state: State;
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

export function hasChoice(state: State): boolean {
  const { roll, moves } = prompt(state);
  // When to call it a day is nobody's best move.
  return moves.filter(({ type }) => type !== 'end').length + Math.sign(roll) > 1;
}

/** Where dice are held freely, holding them and what follows are one decision: to roll on, or to stop. */
function choicesMade(history: Position['history']): Position['history'] {
  return history.flatMap(({ before, move }, nth) => {
    if (!traits(before.rules).holdsFreely) return { before, move };
    if (before.turn.phase === 'kept') return [];
    const next = move.type === 'keep' ? history[nth + 1]?.move : undefined;
    return { before, move: next && next.type !== 'roll' ? next : move };
  });
}

/** Judges every choice that a person made. */
export function* review(
  adviser: Adviser,
  { history, bots }: Pick<Position, 'history' | 'bots'>,
): Work<Review> {
  const decisions: Decision[] = [];
  for (const [nth, { before: state, move }] of choicesMade(history).entries()) {
    const advice = !bots.includes(mover(state).name) && hasChoice(state) && adviser.advise(state);
    const chosen = advice && rankOf(advice, move);
    if (chosen) decisions.push({ state, advice, chosen, cost: costOf(advice, chosen) });
    yield nth / history.length;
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
