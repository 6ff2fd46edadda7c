// The rule lines that bear on a figure, but that it is worked out without.
import type { Effect } from '../../engine/index.ts';
import { allOf, printStatement, type Rules } from '../../language/index.ts';
import { BEARS_ON } from '../../solver/index.ts';

/** What each effect has a say in, if that is a turn's worth or a farkle. */
const DECIDES: Record<Effect['kind'], 'total' | 'farkle' | undefined> = {
  add: 'total',
  subtract: 'total',
  wipe: 'total',
  'send back': 'total',
  win: 'total',
  farkle: 'farkle',
  reroll: undefined,
  set: undefined,
  'add to': undefined,
  'ask for': undefined,
  'go again': undefined,
  miss: undefined,
  'cross out': undefined,
  'go out': undefined,
  'go out safe': undefined,
  'win round': undefined,
  'set turn points': undefined,
  'add turn points': undefined,
  'set dice left': undefined,
  'move tokens': undefined,
  ask: undefined,
  announce: undefined,
  rescue: undefined,
};

const decides = ({ rules }: Rules, line: string, what: 'total' | 'farkle'): boolean =>
  rules.some(
    (rule) => rule.line === line && rule.effects.some(({ kind }) => DECIDES[kind] === what),
  );

/** A turn is taken by itself, for a player who is on the board, and only its bank is counted. */
export const uncountedInTurn = (rules: Rules): string[] =>
  rules.lines.filter(
    (line, at) =>
      BEARS_ON[rules.statements[at]!.kind] === 'some turns' || decides(rules, line, 'total'),
  );

/** The chance of a farkle is that of a roll, whatever came before it and whatever is kept. */
export const uncountedInFarkles = (rules: Rules): string[] =>
  allOf(rules.statements, 'when')
    .filter(({ left }) => left.fromTime ?? !['roll', 'each', 'each die'].includes(left.on.kind))
    .map((statement) => printStatement(statement, rules.dice))
    .filter((line) => decides(rules, line, 'farkle'));
