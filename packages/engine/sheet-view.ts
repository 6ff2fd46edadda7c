import type { OnSheet } from './scoring.ts';
import { subtotal } from './sheet.ts';
import type { Player, State } from './state.ts';

export interface SheetRow {
  readonly kind: 'box' | 'section' | 'bonus' | 'box bonus';
  /** For a `box bonus`, the name of the box that earns it. */
  readonly name: string;
  /** With columns, its name within one, and that column's. The rows run column by column. */
  readonly row?: string;
  readonly column?: string;
  /** By seat, before any column multiplies them; null for an open box, or a bonus not yet earned. */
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
    { name, row, column }: OnSheet,
    value: (player: Player) => number | undefined,
    reaches: number | null = null,
  ): unknown =>
    rows.push({
      kind,
      name,
      ...(column && { row, column: column.name }),
      values: players.map((player) => value(player) ?? null),
      reaches,
    });
  scoring.boxes.forEach((box, index) => {
    add('box', box, ({ boxes }) => boxes[index] ?? undefined);
    for (const section of scoring.sections.filter(({ last }) => last === index)) {
      add('section', section, ({ boxes }) => subtotal(section, boxes));
      for (const bonus of scoring.bonuses)
        if (scoring.sections[bonus.section] === section)
          add(
            'bonus',
            bonus,
            ({ bonuses }) => (bonuses.includes(bonus.name) ? bonus.points : undefined),
            bonus.reaches,
          );
    }
  });
  for (const { name, box } of scoring.extras)
    add('box bonus', { name: box }, ({ counters }) => counters[name] || undefined);
  return rows;
}
