// What the solvers ask of a game's rules, beyond what stands in them.
import { linesOf, type Action, type Program } from '../engine/index.ts';
import { allOf, mentions, type Kind, type Rules } from '../language/index.ts';

/** The line of the canonical text that gives a setting, or else the setting's name. */
export const lineOf = ({ lines, statements }: Rules, setting: Kind): string =>
  lines[statements.findIndex(({ kind }) => kind === setting)] ?? setting;

/** -1 where the lowest total wins, and else 1. */
export const totalSign = ({ board }: Program): number => (board.lowestWins ? -1 : 1);

export const lowScoresWinRounds = ({ rounds }: Program): boolean => rounds.ranking?.kind === '-';

/** 1 where a player wants many points from a turn, -1 where few. */
export function signOf(rules: Program): number {
  if (rules.board.measure === 'total') return totalSign(rules);
  return lowScoresWinRounds(rules) ? -1 : 1;
}

/** Whether rivals can still overtake a player who has reached the target. */
export const isChased = ({ target, settings }: Rules): boolean =>
  settings['last round'] !== 'none' && !target!.exact;

/** Whether a bank of more points may be refused where fewer would do. */
export const hasConditions = ({ statements }: Rules): boolean =>
  statements.some(({ kind }) => kind === 'stop only if');

/** The first condition on banking that looks at the player's total. */
export function conditionOnTotal({ statements, lines }: Rules): string | undefined {
  const found = allOf(statements, 'stop only if').find((line) =>
    mentions(line, 'total', 'new total'),
  );
  return found && lines[statements.indexOf(found)];
}

/** The first action that a player may take at that time. */
export const actionAt = ({ actions }: Program, when: Action['offered']): Action | undefined =>
  actions.find(({ offered }) => offered === when);

/** Whether any pattern cares how its dice came about: on the first roll, or in so many dice. */
export const minds = ({ scoring, rules }: Program, detail: 'firstRoll' | 'inDice'): boolean =>
  [
    ...linesOf(scoring),
    ...(scoring.kind === 'sheet' ? scoring.boxes.flatMap(({ options }) => options) : []),
    ...rules.map(({ on }) => on),
  ].some((each) => 'pattern' in each && each.pattern?.some((way) => way[detail]));

/** The least number of players from two up that the rules allow, or else the most. */
export const usualPlayers = ({ players: { min, max = 2 } }: Program): number =>
  Math.max(min, Math.min(2, max));
