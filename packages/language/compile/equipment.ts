// The dice: their sides, their weights, and their kinds.
import { distinct, fold, type DieKind, type Program } from '../../engine/index.ts';
import { allOf, type Meaning } from '../rules/meaning.ts';
import type { InForce } from '../rules/rules.ts';

/** A kind that no `die` line makes is left out, for the checker to find. */
export function equipmentOf(
  statements: readonly Meaning[],
  settings: InForce,
): Pick<Program, 'sides' | 'weights' | 'kinds' | 'cup'> {
  const named = <Line extends { left: string }>(lines: Line[], name: string): Line | undefined =>
    lines.find(({ left }) => fold(left) === fold(name));
  const kinds = (settings.cup ?? settings['dice set'] ?? []).flatMap(
    ({ name, count }): DieKind[] => {
      const die = named(allOf(statements, 'die'), name);
      const weights = named(allOf(statements, 'weights of'), name)?.value;
      return die ? [{ name: die.left, sides: die.value, ...(weights && { weights }), count }] : [];
    },
  );
  if (!kinds[0]) return { sides: settings.faces, weights: settings.weights };
  return { sides: distinct(kinds.flatMap(({ sides }) => sides)), kinds, cup: settings.cup && true };
}
