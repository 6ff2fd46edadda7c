// Players never see a hidden counter, so a note that names one is taken to explain it. The lines that
// only keep that count are then folded away as fine print.
import { fold } from '../../engine/index.ts';
import { allOf, deedOf, partsOf } from '../../language/index.ts';
import type { Meaning, Rules } from '../../language/index.ts';

const hiddenCounters = ({ statements }: Rules): string[] =>
  allOf(statements, 'counter').flatMap(({ left, value }) => (value.hidden ? left : []));

const spaced = (text: string): string => ` ${fold(text).replace(/[^\p{L}\p{M}]+/gu, ' ')} `;

const names = (note: string, counter: string): boolean => spaced(note).includes(spaced(counter));

const isExplained = (counter: string, { statements }: Rules): boolean =>
  allOf(statements, 'note').some(({ value }) => names(value, counter));

/** Whether a note stands in for this line. */
export function isFinePrint(line: Meaning, rules: Rules): boolean {
  const hidden = hiddenCounters(rules);
  if (line.kind === 'counter') {
    // One that only serves the fine print belongs there too.
    const users = rules.statements.filter((other) =>
      partsOf(other).some(({ counter }) => counter === line.left),
    );
    return (
      hidden.includes(line.left) &&
      (isExplained(line.left, rules) || users.every((other) => isFinePrint(other, rules)))
    );
  }
  // What a player is asked, or may choose, is never fine print.
  if (line.kind !== 'when' || line.left.on.kind === 'button') return false;
  const changed = line.value
    .map(deedOf)
    .map((deed) => ('counter' in deed && !deed.kind.startsWith('ask') && deed.counter) || '');
  return (
    changed.every((counter) => hidden.includes(counter)) &&
    changed.some((counter) => isExplained(counter, rules))
  );
}
