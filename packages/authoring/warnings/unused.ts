import {
  allOf,
  partsOf,
  problem,
  quote,
  type Checked,
  type Problem,
} from '../../language/index.ts';

/** Warns of each counter that no line reads or changes. */
export function unusedCounters({ rules, statements }: Checked): Problem[] {
  const counters = allOf(statements, 'counter');
  // The statements of the rules spell each name as its own line does.
  const used = new Set(
    counters[0] && rules.statements.flatMap(partsOf).map(({ counter }) => counter),
  );
  return counters.flatMap(({ left, place }) => {
    const use = quote(`when you roll a ${rules.sides[0]}: take 1 from ${left}`);
    const message = `No line uses the counter ${quote(left)}, so play never changes it. Add one, such as ${use}.`;
    return used.has(left) ? [] : problem(place, ['no-effect', message], 'warning');
  });
}
