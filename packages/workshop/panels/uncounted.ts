// The rule lines that bear on a figure, but that it is worked out without.
import { printStatement, type Effect, type Meaning, type Rules } from '../../language/index.ts';
import { ACROSS_TURNS } from '../editor/phrases.ts';

/** Winning outright counts as that too. */
const CHANGES_TOTALS: Record<Effect['kind'], boolean> = {
  gain: true,
  lose: true,
  'lose all': true,
  'send back': true,
  win: true,
  farkle: false,
  'pass left': false,
  'pass right': false,
  'feed kitty': false,
  'take token': false,
  'take kitty': false,
};

const linesThat = ({ statements, dice }: Rules, test: (statement: Meaning) => boolean): string[] =>
  statements.filter(test).map((statement) => printStatement(statement, dice));

/** A turn is taken by itself, for a player who is on the board, and only its bank is counted. */
export const uncountedInTurn = (rules: Rules): string[] =>
  linesThat(rules, ({ kind, value }) =>
    kind === 'when'
      ? value.some((effect) => CHANGES_TOTALS[effect.kind])
      : ACROSS_TURNS.includes(kind) && value !== 'off',
  );

/** The chance of a farkle is that of a roll, whatever came before it and whatever is kept. */
export const uncountedInFarkles = (rules: Rules): string[] =>
  linesThat(
    rules,
    ({ kind, left, value }) =>
      kind === 'when' &&
      value.some((effect) => effect.kind === 'farkle') &&
      (!!left.fromTime || left.on.kind === 'hot dice'),
  );
