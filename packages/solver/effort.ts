// About how long play takes, in moves of a game of six dice with scoring lines. Work is cut off by
// this and not by the clock, so that a seed always gives the same figures.
import { prompt, type Program, type State } from '../engine/index.ts';
import { diceTellAll } from './quick/plain.ts';

const MOVE = { none: 0.25, lines: 1, hand: 1, sheet: 8 };

/** A choice that the quick bot ponders, by trying moves through the engine or by weighing every box. */
const CHOICE = { none: 128, lines: 64, hand: 128, sheet: 48 };
const NUMBER_SAID = 400;

const scale = ({ dice, sides, scoring }: Program): number =>
  scoring.kind === 'none' ? 1 : Math.max(1, (sides.length > 6 ? 3 : 2) ** (dice - 6));

export const quickPonders = (rules: Program): boolean =>
  rules.scoring.kind === 'sheet' || !diceTellAll(rules);

/** Of the next move, by a bot that `ponders` its choices or one that knows them. */
export function effortAt(state: State, ponders: boolean): number {
  const { program } = state;
  const { kind } = program.scoring;
  if (!ponders) return MOVE[kind] * scale(program);
  const { roll, fewest = roll, moves } = prompt(state);
  const options = moves.filter(({ type }) => type !== 'end').length + (roll && 1 + roll - fewest);
  if (options > 1 && moves[0]?.type === 'say') return NUMBER_SAID;
  return (options > 1 ? CHOICE : MOVE)[kind] * scale(program);
}
