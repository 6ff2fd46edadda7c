import type { SheetScoring } from '../../engine/index.ts';
import { printStatement } from '../print/statement.ts';
import { nameKey } from '../text.ts';
import { allOf, valuesOf, type Statement } from './meaning.ts';
import { sortedBy } from './tidy.ts';

/** Looks names up; -1 for one that is not there. */
export function finder(named: readonly { name: string }[]): (name: string) => number {
  const places = new Map(named.map(({ name }, at) => [nameKey(name), at]));
  return (name) => places.get(nameKey(name)) ?? -1;
}

/** Each way to read "A to B" as two boxes. */
export const spans = (text: string, box: (name: string) => number): number[][] =>
  [...text.matchAll(/ to(?= )/gi)]
    .map(({ index }) => [box(text.slice(0, index)), box(text.slice(index + 3))])
    .filter((ends) => !ends.includes(-1));

/** A name that is not on the sheet becomes -1, for the checker to find. */
export function buildSheet(statements: readonly Statement[], dice: number): SheetScoring {
  const values = valuesOf(statements);
  const boxes = allOf(statements, 'box').map((box) => ({
    name: box.left,
    options: box.value,
    line: printStatement(box, dice),
  }));
  const box = finder(boxes);
  const sections = sortedBy(
    allOf(statements, 'section').map(({ left, value }) => {
      const [first = -1, last = -1] = spans(value, box)[0] ?? [];
      return { name: left, first, last };
    }),
    ({ name, first, last }) => `${first} ${last} ${name}`,
  );
  const section = finder(sections);
  const bonuses = sortedBy(
    allOf(statements, 'bonus').map((bonus) => {
      const at = section(bonus.value.section);
      const value = { ...bonus.value, section: sections[at]?.name ?? bonus.value.section };
      const line = printStatement({ ...bonus, value }, dice);
      return { name: bonus.left, ...value, section: at, line };
    }),
    (bonus) => `${bonus.section} ${bonus.reaches} ${bonus.name}`,
  );
  const joker = values['joker box'] && values.joker !== 'off';
  return {
    kind: 'sheet',
    boxes,
    sections,
    bonuses,
    ...(joker && {
      joker: {
        box: box(values['joker box']!),
        forced: values.joker !== 'free',
        bonus: values['joker bonus'] ?? 0,
      },
    }),
  };
}
