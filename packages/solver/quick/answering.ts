// Answers what the game asks: a number, a word, a rival, or whether to knock or split.
import { leaders, seatOf, type Move, type State } from '../../engine/index.ts';
import { best } from './hasty.ts';
import { lookAhead } from './lookahead.ts';
import { hasSideEffects } from './plain.ts';

/** Of more numbers than this, only some are tried. */
const MOST_NUMBERS = 12;

/** Shares of the range. A modest stake varies by seat and round, or bots would all bet alike and tie. */
const MODEST = [0.1, 0.15, 0.2];
const BOLDER = [0.4, 0.7, 1];

/** How often it then looks either side of the best, half as far each time. */
const REFINEMENTS = 3;

/** It stays with the modest number unless another is clearly better. */
function fromRange(state: State, moves: readonly Move[]): Move {
  const last = moves.length - 1;
  const known = new Map<number, number>();
  const bestAt = (places: number[]): number => {
    const fresh = places.filter((at) => moves[at] && !known.has(at));
    const worths = lookAhead(
      state,
      fresh.map((at) => moves[at]!),
      true,
    );
    fresh.forEach((at, nth) => known.set(at, worths[nth]!));
    return best([...known.keys()], () => [...known.values()]);
  };
  const modest = MODEST[(state.current + state.round - 1) % MODEST.length]!;
  const first = [modest, ...BOLDER].map((share) => Math.round(share * last));
  let at = bestAt(first);
  let step = first[2]! - first[1]!;
  for (let times = 0; times < REFINEMENTS && at !== first[0] && step > 1; times++) {
    step = Math.round(step / 2);
    at = bestAt([at - step, at + step]);
  }
  return moves[at]!;
}

/** It robs the richest, and knocks when ahead. */
function byThumb(state: State, move: Move): number {
  if (move.type === 'take from') return state.players[seatOf(state, move.name)]!.tokens;
  if (move.type === 'knock') return leaders(state).includes(state.current) ? 1 : -1;
  return 0;
}

export function answer(state: State, moves: readonly Move[]): Move {
  const first = moves[0]!;
  if (first.type === 'say' && typeof first.value === 'number' && moves.length > MOST_NUMBERS)
    return fromRange(state, moves);
  const looks = first.type === 'take from' ? hasSideEffects(state.program) : state.asking!.deed;
  return best(moves, () =>
    looks ? lookAhead(state, moves) : moves.map((move) => byThumb(state, move)),
  );
}
