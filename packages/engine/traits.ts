// What follows from a Program, whatever the state of the game.
import { ownLine } from './evaluate.ts';
import type { Effect, Measure, Program } from './program.ts';
import { linesOf } from './scoring.ts';

export const effectsOf = ({ rules, actions }: Program): Effect[] =>
  [...rules, ...actions].flatMap(({ effects }) => effects);

export const hasFarkles = (program: Program): boolean =>
  program.scoring.kind === 'lines' || effectsOf(program).some(({ kind }) => kind === 'farkle');

/** Whether keeping all the dice is anything to tell of: not with one die, nor where every die scores. */
export const hotDiceAreNews = ({ dice, sides, scoring }: Program): boolean =>
  dice > 1 && !sides.every((face) => ownLine(linesOf(scoring), 1, face));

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
  const { scoring, rounds, ending, board } = program;
  const effects = effectsOf(program);
  const shown: Record<Figure, unknown> = {
    total:
      scoring.kind !== 'none' || effects.some(({ kind }) => kind === 'add' || kind === 'subtract'),
    tokens: program.tokens,
    roundsWon: rounds.ranking,
    kitty: effects.some((effect) => effect.kind === 'move tokens' && effect.to === 'kitty'),
    turnPoints: scoring.kind === 'lines',
    round: board.mostRounds ?? rounds.ranking ?? ending.whenCalled,
  };
  const shows = (Object.keys(shown) as Figure[]).filter((figure) => shown[figure]);
  return { shows, measure: board.measure, lowestWins: board.lowestWins };
}
