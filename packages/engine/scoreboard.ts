import type { Program } from './rules.ts';
import { traits } from './traits.ts';

export type Measure = 'total' | 'tokens' | 'roundsWon';

export type Figure = Measure | 'kitty' | 'turnPoints' | 'round';

/** What a game counts. It is the same from the first move to the last. */
export interface Scoreboard {
  /** The figures that mean something in this game. */
  readonly shows: readonly Figure[];
  /** What players are ranked by. */
  readonly measure: Measure;
  readonly lowestWins: boolean;
}

export function scoreboard(program: Program): Scoreboard {
  const has = traits(program);
  const shown: Record<Figure, unknown> = {
    total: has.totals,
    tokens: has.tokens,
    roundsWon: has.roundsWon,
    kitty: has.kitty,
    turnPoints: has.scoring === 'lines',
    round: program.ending.rounds || has.roundsWon,
  };
  const shows = (Object.keys(shown) as Figure[]).filter((figure) => shown[figure]);
  return { shows, measure: has.measure, lowestWins: has.lowestWins };
}
