import { boxValues } from './box-values.ts';
import { boxNamed, jokersOn, subtotal } from './sheet.ts';
import { mover, type Player, type State } from './state.ts';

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
export function sheetRows({ rules: { scoring }, players }: State): SheetRow[] {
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
  if (scoring.joker?.bonus)
    add(
      'box bonus',
      scoring.boxes[scoring.joker.box]!.name,
      (each) => each.jokerBonus || undefined,
    );
  return rows;
}

/**
 * What the player whose turn it is could have scored in the box, from the lowest up; as a joker, none
 * where the rules allow no joker there now. Undefined if there are too many hands to tell.
 */
export function writableValues(state: State, name: string, joker = false): number[] | undefined {
  const { rules } = state;
  const { scoring } = rules;
  const { boxes } = mover(state);
  if (scoring.kind !== 'sheet' || (joker && !jokersOn(scoring, boxes))) return [];
  const box = boxNamed(scoring, name);
  return box < 0 ? [] : boxValues(rules, scoring, box, joker, boxes);
}
