// The rule lines that bear on a figure, but that it is worked out without.
import type { Effect } from '../../engine/index.ts';
import { allOf, printStatement, type Kind, type Rules } from '../../language/index.ts';

/** The house rules that hang on earlier turns, and so have no part in a turn taken by itself. */
const ACROSS_TURNS: readonly Kind[] = ['meld', 'piggyback', 'greedy', 'buck up'];

/** Winning outright counts as that too. */
const CHANGE_TOTALS: readonly Effect['kind'][] = ['add', 'wipe', 'send back', 'win'];

const does = ({ rules }: Rules, line: string, kinds: readonly Effect['kind'][]): boolean =>
  rules.some((rule) => rule.line === line && rule.effects.some(({ kind }) => kinds.includes(kind)));

/** A turn is taken by itself, for a player who is on the board, and only its bank is counted. */
export const uncountedInTurn = (rules: Rules): string[] =>
  rules.statements.flatMap((statement) => {
    const [{ kind }, line] = [statement, printStatement(statement, rules.dice)];
    const bears = kind === 'when' ? does(rules, line, CHANGE_TOTALS) : ACROSS_TURNS.includes(kind);
    return bears ? line : [];
  });

/** The chance of a farkle is that of a roll, whatever came before it and whatever is kept. */
export const uncountedInFarkles = (rules: Rules): string[] =>
  allOf(rules.statements, 'when')
    .filter(({ left }) => left.fromTime || left.on.kind === 'hot dice')
    .map((statement) => printStatement(statement, rules.dice))
    .filter((line) => does(rules, line, ['farkle']));
