import { topOf } from './ending.ts';
import { valueOf } from './evaluate.ts';
import { seatsWhere, type State } from './state.ts';

/** How one playing of a round has come out. All are empty where rounds have no winner. */
export interface Placings {
  /** Those still in who had a go, or whom a line has made winners. */
  readonly ranked: readonly number[];
  /** A hand that did not qualify is never among them. */
  readonly first: readonly number[];
  readonly last: readonly number[];
}

export function placings(state: State): Placings {
  const { ranking } = state.program.rounds;
  if (!ranking) return { ranked: [], first: [], last: [] };
  const ranked = seatsWhere(
    state,
    ({ out, inRound }) => !out && !inRound.sitsOut && (inRound.hadGo ?? inRound.claimed),
  );
  const value = (seat: number): number => {
    const { inRound, roundScore } = state.players[seat]!;
    if (inRound.claimed) return Infinity;
    return roundScore === undefined ? -Infinity : valueOf(state, ranking, seat)!;
  };
  return {
    ranked,
    first: topOf(ranked, value).filter((seat) => value(seat) > -Infinity),
    last: topOf(ranked, (seat) => -value(seat)),
  };
}
