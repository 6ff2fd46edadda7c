import { play, start } from '../../engine/index.ts';
import { solveSheet } from '../sheet/solve.ts';
import { finish } from '../work.ts';
import { rulesOf } from './rules.ts';

/** The worth of a sheet, and of every move after a first roll. */
export function sheetValues(text: string): number[] {
  const rules = rulesOf(text);
  const movesAt = finish(solveSheet(rules))!;
  const empty = start(rules, ['Ann']);
  const faces = Array.from({ length: rules.dice }, (_, die) => rules.sides[die % 2]);
  const { state } = play(empty, { type: 'roll', faces });
  return [...movesAt(empty), ...movesAt(state)].map(({ value }) => value);
}
