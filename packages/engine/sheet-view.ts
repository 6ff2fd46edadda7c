import { subtotal } from './sheet.ts';
import type { Player, State } from './state.ts';

export interface SheetRow {
  readonly kind: 'box' | 'section' | 'bonus' | 'box bonus';
  /** For a `box bonus`, the name of the box that earns it. */
  readonly name: string;
  /** By seat; null for an open box, or a bonus not yet earned. */
  readonly values: readonly (number | null)[];
  /** What a bonus's section has to reach. */
  readonly reaches: number | null;
}

/** The sheet from top to bottom, each section after its last box. Empty in a game without one. */
export function sheetRows({ program: { scoring }, players }: State): SheetRow[] {
  if (scoring.kind !== 'sheet') return [];
  const rows: SheetRow[] = [];
  const add = (
    kind: SheetRow['kind'],
    name: string,
    value: (player: Player) => number | undefined,
    reaches: number | null = null,
  ): unknown =>
    rows.push({ kind, name, values: players.map((player) => value(player) ?? null), reaches });
  scoring.boxes.forEach((box, index) => {
    add('box', box.name, ({ boxes }) => boxes[index] ?? undefined);
    for (const section of scoring.sections.filter(({ last }) => last === index)) {
      add('section', section.name, ({ boxes }) => subtotal(section, boxes));
      for (const { name, points, reaches, section: at } of scoring.bonuses)
        if (scoring.sections[at] === section)
          add(
            'bonus',
            name,
            ({ bonuses }) => (bonuses.includes(name) ? points : undefined),
            reaches,
          );
    }
  });
  for (const { name, box } of scoring.extras)
    add('box bonus', box, ({ counters }) => counters[name] || undefined);
  return rows;
}
