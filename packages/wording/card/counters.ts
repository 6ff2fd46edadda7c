import { allOf, type MeaningOf, type Rules } from '../../language/index.ts';
import { cardWords as words } from '../generated/en.ts';
import { list } from '../message.ts';
import { isFinePrint } from './notes.ts';
import { counterName } from './counter-name.ts';
import type { Said } from './tree.ts';

/** Counters that work alike share a sentence, which the first of them says. */
export function counterSaid(line: MeaningOf<'counter'>, rules: Rules): Said {
  const { start, each, shared, hidden } = line.value;
  const folded = isFinePrint(line, rules);
  const alike = allOf(rules.statements, 'counter').filter(
    (other) =>
      JSON.stringify(other.value) === JSON.stringify(line.value) &&
      isFinePrint(other, rules) === folded,
  );
  if (alike[0] !== line) return {};
  const names = list(alike.map(({ left }) => counterName(left)));
  const sentence = words.counters({ names, start, each, shared, hidden });
  return { [folded ? 'finePrint' : 'counters']: [sentence] };
}
