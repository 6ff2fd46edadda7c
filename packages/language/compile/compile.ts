import type { Expression, Program } from '../../engine/index.ts';
import { printStatement } from '../print/statement.ts';
import type { Kind, Meaning } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';
import { BANKING, MUST_ROLL_HOT_DICE } from './banking.ts';
import { handsOnlyRank, withWords } from './board.ts';
import { equipmentOf } from './equipment.ts';
import { minus, or, TOKENS } from './notation.ts';
import { nothing, type Compilers, type Piece } from './piece.ts';
import { scoringOf } from './scoring.ts';
import { termsFor } from './terms.ts';
import { WHEN } from './when.ts';
import { measureOf, rankingOf, WINNING } from './winning.ts';

const COMPILERS: Compilers<Kind> = {
  ...BANKING,
  ...WHEN,
  ...WINNING,
  // These make the Program's `scoring`.
  line: nothing,
  score: nothing,
  qualify: nothing,
  hand: nothing,
  box: nothing,
  column: nothing,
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
  'dice set': nothing,
  die: nothing,
  cup: nothing,
  faces: nothing,
  weights: nothing,
  'weights of': nothing,
  'value of': nothing,
  wild: nothing,
  turns: nothing,
  kitty: nothing,
  tiles: nothing,
  farkles: nothing,
  'round length': nothing,
  'tied losers': nothing,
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
  const equipment = equipmentOf(statements, settings);
  const terms = termsFor(statements, settings, equipment.sides);
  const pieces = statements.map((statement, at) =>
    COMPILERS[statement.kind](statement as never, lines[at]!, settings, terms),
  );
  const all = <T>(part: (piece: Piece) => readonly T[] | T | undefined): T[] =>
    pieces.flatMap((piece) => part(piece) ?? []);
  const any = (part: (piece: Piece) => Expression | undefined): Expression | undefined =>
    all(part)[0] && or(...all(part));
  const scoring = scoringOf(statements, settings, terms);
  const measure = measureOf(winner);
  const byCounter = typeof winner === 'object' ? winner : undefined;
  const score: Expression = { kind: 'roundScore' };
  const goal = [target?.points, winner].find((each) => typeof each === 'number');
  const { 'dice to roll': toRoll, rolls } = settings;
  const range = typeof toRoll === 'object' ? toRoll : undefined;

  return defined({
    name: settings.game,
    lines,
    farkleWord: settings['call a farkle'],
    players: settings.players,
    dice,
    ...equipment,
    values: terms.values,
    wild: settings.wild,
    diceToRoll: range ? terms.amount(range.most) : toRoll === 'all' ? undefined : TOKENS,
    fewestDice: range?.fewest && terms.amount(range.fewest),
    rolls: rolls && terms.setting(rolls),
    fewerRolls: any((piece) => piece.fewerRolls),
    hotDice: settings['hot dice'] !== 'off' && !equipment.cup,
    noFarkles: settings.farkles === 'off' || undefined,
    together: settings.turns === 'together' || undefined,
    tiles: settings.tiles,
    tokens: settings.tokens ?? 0,
    kitty: settings.kitty,
    negativeTotals: !!settings['negative totals'],
    keeping: settings.keep,
    scoring,
    counters: [
      ...withWords(
        all((piece) => piece.counters),
        statements,
      ),
      ...(scoring.kind === 'sheet' ? scoring.extras.map(({ name }) => ({ name })) : []),
    ],
    bankGuards: [
      ...(settings['hot dice'] === 'forced' ? [MUST_ROLL_HOT_DICE] : []),
      ...all((piece) => piece.bankGuards),
    ],
    rollGuards: all((piece) => piece.rollGuards),
    keepGuards: all((piece) => piece.keepGuards),
    actions: all((piece) => piece.actions),
    rules: all((piece) => piece.rules),
    rounds: defined({
      starter: settings['round starter'],
      ranking: roundWinner && (roundWinner === 'lowest score' ? minus(0, score) : score),
      shared: any((piece) => piece.tiesShared),
      untilWon: settings['round length'] === 'until won' || undefined,
      winnersPlayOff: settings['tied round'] === 'the tied play again' || undefined,
      losersPlayOff: settings['tied losers'] === 'play again' || undefined,
    }),
    ending: defined({
      atOnce: any((piece) => piece.atOnce),
      afterTurn: any((piece) => piece.afterTurn),
      afterRound: any((piece) => piece.afterRound),
      hasTurn: any((piece) => piece.hasTurn),
      whenCalled: pieces.some((piece) => piece.whenCalled),
      outright: any((piece) => piece.outright),
      overtime: settings.tie.includes('the tied play on') || undefined,
    }),
    ranking: rankingOf(settings),
    target: target && { ...target, points: terms.setting(target.points) },
    board: defined({
      measure,
      counter: byCounter?.counter,
      lastIn: winner === 'last player in' || undefined,
      lowestWins: winner === 'lowest total' || byCounter?.most === false,
      ranksOnly: handsOnlyRank(statements, settings) || undefined,
      mostRounds: typeof rounds === 'number' ? rounds : undefined,
      goal,
      badges: all((piece) => piece.badges),
    }),
  });
}
