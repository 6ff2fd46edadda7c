import type { Scoring } from '../engine/index.ts';
import type { Rules } from '../language/index.ts';
import type { Goal } from './results.ts';

/** Which results a game has, known before any of them is worked out. */
export interface Survey {
  /** What sums its play up: the points of a turn, the total of a sheet, or else only who wins. */
  readonly goal: Goal;
  /** Whether its chances of winning could be exact, but for the line that an estimate names. */
  readonly exactWins: boolean;
  /** False where the players call the end, so that a game has no length of its own. */
  readonly endsItself: boolean;
}

const BY_SCORING: Record<Scoring['kind'], Omit<Survey, 'endsItself'>> = {
  lines: { goal: 'turn', exactWins: true },
  hand: { goal: 'turn', exactWins: false },
  sheet: { goal: 'game', exactWins: false },
  none: { goal: 'win', exactWins: true },
};

export const survey = (rules: Rules): Survey => ({
  ...BY_SCORING[rules.scoring.kind],
  endsItself: !rules.ending.whenCalled,
});
