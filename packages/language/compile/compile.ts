import type { Expression, Program } from '../../engine/index.ts';
import { printStatement } from '../print/statement.ts';
import type { Kind, Meaning } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';
import { BANKING, MUST_ROLL_HOT_DICE } from './banking.ts';
import { minus, or, TOKENS } from './notation.ts';
import { nothing, type Compilers, type Piece } from './piece.ts';
import { scoringOf } from './scoring.ts';
import { WHEN } from './when.ts';
import { measureOf, WINNING } from './winning.ts';

const COMPILERS: Compilers<Kind> = {
  ...BANKING,
  ...WHEN,
  ...WINNING,
  // These make the Program's `scoring`.
  line: nothing,
  score: nothing,
  qualify: nothing,
  box: nothing,
  section: nothing,
  bonus: nothing,
  'joker box': nothing,
  joker: nothing,
  'joker bonus': nothing,
  // These fill in its other fields, below.
  game: nothing,
  'call a farkle': nothing,
  players: nothing,
  dice: nothing,
  faces: nothing,
  rolls: nothing,
  tokens: nothing,
  'dice to roll': nothing,
  keep: nothing,
  'hot dice': nothing,
  'negative totals': nothing,
  'round starter': nothing,
  'round winner': nothing,
  tie: nothing,
  // These have no bearing on play.
  'based on': nothing,
  note: nothing,
  example: nothing,
};

/** A Program is plain data, so it holds no field that JSON would drop. */
const defined = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, field]) => field !== undefined)) as T;

/** Takes canonical statements. They need not be sound: the checker holds them against the result. */
export function compile(statements: readonly Meaning[], settings: InForce): Program {
  const { dice, winner, target, rounds, 'round winner': roundWinner } = settings;
  const lines = statements.map((statement) => printStatement(statement, dice));
  const pieces = statements.map((statement, at) =>
    COMPILERS[statement.kind](statement as never, lines[at]!, settings),
  );
  const all = <T>(part: (piece: Piece) => readonly T[] | T | undefined): T[] =>
    pieces.flatMap((piece) => part(piece) ?? []);
  const any = (part: (piece: Piece) => Expression | undefined): Expression | undefined =>
    all(part)[0] && or(...all(part));
  const scoring = scoringOf(statements, settings);
  const measure = measureOf(winner);
  const lowestWins = winner === 'lowest total';
  const ranked = (kind: typeof measure | 'roundScore' | 'since', lowest: boolean): Expression =>
    lowest ? minus(0, { kind }) : { kind };
  const goal = target?.points ?? (typeof winner === 'number' ? winner : undefined);

  return defined({
    name: settings.game,
    lines,
    farkleWord: settings['call a farkle'],
    players: settings.players,
    dice,
    sides: settings.faces,
    diceToRoll: settings['dice to roll'] === 'all' ? undefined : TOKENS,
    rolls: settings.rolls,
    fewerRolls: any((piece) => piece.fewerRolls),
    hotDice: settings['hot dice'] !== 'off',
    tokens: settings.tokens ?? 0,
    negativeTotals: !!settings['negative totals'],
    keeping: settings.keep,
    scoring,
    counters: [
      ...all((piece) => piece.counters),
      ...(scoring.kind === 'sheet' ? scoring.extras.map(({ name }) => ({ name })) : []),
    ],
    bankGuards: [
      ...(settings['hot dice'] === 'forced' ? [MUST_ROLL_HOT_DICE] : []),
      ...all((piece) => piece.bankGuards),
    ],
    actions: all((piece) => piece.actions),
    rules: all((piece) => piece.rules),
    rounds: defined({
      starter: settings['round starter'],
      ranking: roundWinner && ranked('roundScore', roundWinner === 'lowest score'),
      shared: any((piece) => piece.tiesShared),
    }),
    ending: defined({
      atOnce: any((piece) => piece.atOnce),
      afterTurn: any((piece) => piece.afterTurn),
      afterRound: any((piece) => piece.afterRound),
      hasTurn: any((piece) => piece.hasTurn),
      whenCalled: pieces.some((piece) => piece.whenCalled),
    }),
    ranking: [
      ranked(measure, lowestWins),
      ...(settings.tie === 'shared' ? [] : [ranked('since', true)]),
    ],
    target,
    board: defined({
      measure,
      lowestWins,
      mostRounds: typeof rounds === 'number' ? rounds : undefined,
      goal,
      badges: all((piece) => piece.badges),
    }),
  });
}
