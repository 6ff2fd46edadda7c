// What follows from a Program, whatever the state of the game.
import type { Face } from './dice.ts';
import { ownLine } from './evaluate.ts';
import { reads } from './expression.ts';
import { firings, rulesOn } from './firing.ts';
import { expressionsOf } from './needs-dice.ts';
import type { Effect, Measure, Program } from './program.ts';
import { linesOf } from './scoring.ts';

export const effectsOf = ({ rules, actions }: Program): Effect[] =>
  [...rules, ...actions].flatMap(({ effects }) => effects);

export const hasEffect = (program: Program, ...kinds: Effect['kind'][]): boolean =>
  effectsOf(program).some(({ kind }) => kinds.includes(kind));

export const hasFarkles = (program: Program): boolean =>
  (program.scoring.kind === 'lines' && !program.noFarkles) || hasEffect(program, 'farkle');

export const hasTokens = ({ tokens, kitty }: Program): boolean => !!(tokens || kitty);

export const playersGoOut = (program: Program): boolean =>
  hasEffect(program, 'go out', 'go out safe');

/** Whether anything comes of losing a round. */
export const losingMatters = (program: Program): boolean =>
  program.rounds.starter === 'last loser' ||
  !!(program.rounds.losersPlayOff ?? rulesOn(program, 'lose round')[0]) ||
  effectsOf(program)
    .flatMap(expressionsOf)
    .some((expression) => reads(expression, 'lost round'));

const endsGo = (program: Program, face: Face): boolean =>
  firings(program, 'roll', { dice: [face], rolled: program.dice, first: false }).some(
    ({ rule }) =>
      !rule.if && rule.effects.some(({ kind, who }) => !who && ['farkle', 'go out'].includes(kind)),
  );

/** Whether keeping all the dice is anything to tell of: not with one die, nor where none is ever left. */
export const hotDiceAreNews = (program: Program): boolean =>
  program.dice > 1 &&
  !program.sides.every(
    (face) => ownLine(linesOf(program.scoring), 1, face) ?? endsGo(program, face),
  );

export type Figure = Measure | 'kitty' | 'turnPoints' | 'round';

/** What a game counts. It is the same from the first move to the last. */
export interface Scoreboard {
  /** The figures that mean something in this game. */
  readonly shows: readonly Figure[];
  /** What players are ranked by. */
  readonly measure: Measure;
  /** The counter that takes the measure's place, if one does. */
  readonly measureCounter: string | null;
  /** Whether the last player in wins, so that the measure means nothing. */
  readonly lastInWins: boolean;
  readonly lowestWins: boolean;
  /** Whether a hand's amount does nothing but rank it, so that players need only its name. */
  readonly ranksOnly: boolean;
  /** The rules' own counters, but for hidden ones. `words` are what is said for 1, 2 and so on. */
  readonly shownCounters: readonly {
    readonly name: string;
    readonly shared: boolean;
    readonly words: readonly string[] | null;
  }[];
}

export function scoreboard(program: Program): Scoreboard {
  const { scoring, rounds, ending, board } = program;
  const effects = effectsOf(program);
  const shown: Record<Figure, unknown> = {
    total: !board.ranksOnly && (scoring.kind !== 'none' || hasEffect(program, 'add', 'subtract')),
    tokens: hasTokens(program),
    roundsWon: rounds.ranking,
    kitty:
      program.kitty ||
      (program.tokens && playersGoOut(program)) ||
      effects.some((effect) => effect.kind === 'move tokens' && effect.to === 'kitty'),
    turnPoints: scoring.kind === 'lines',
    round: board.mostRounds ?? rounds.ranking ?? ending.whenCalled,
  };
  const shows = (Object.keys(shown) as Figure[]).filter((figure) => shown[figure]);
  return {
    shows,
    measure: board.measure,
    measureCounter: board.counter ?? null,
    lastInWins: !!board.lastIn,
    lowestWins: board.lowestWins,
    ranksOnly: !!board.ranksOnly,
    shownCounters: program.counters.flatMap(({ label, hidden, shared = false, words = null }) =>
      label && !hidden ? { name: label, shared, words } : [],
    ),
  };
}

export const hasSheet = ({ scoring }: Program): boolean => scoring.kind === 'sheet';
