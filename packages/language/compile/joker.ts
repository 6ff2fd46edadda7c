import { distinct, type Expression, type SheetScoring } from '../../engine/index.ts';
import type { InForce } from '../rules/rules.ts';
import { and, atLeast, guard, not, or } from './notation.ts';

/**
 * Gives the sheet its joker: a hand that matches the box at `home`, once that is filled in every
 * column. `rows` is the sheet without its columns.
 */
export function withJoker(
  sheet: SheetScoring,
  { boxes: rows, sections }: SheetScoring,
  home: number,
  settings: InForce,
): SheetScoring {
  const cells = (test: (row: number) => boolean): number[] =>
    [...sheet.boxes.keys()].filter((cell) => test(cell % rows.length));
  const open = (own: number): Expression => ({
    kind: 'open boxes',
    boxes: cells((row) => row === own),
  });
  const ready = (test: (row: number) => boolean): Expression => ({
    kind: 'ready boxes',
    boxes: cells(test),
  });
  const { name, options } = rows[home]!;
  const pattern = options.flatMap((option) => option.pattern ?? []);
  const filled = not(open(home));
  const isJoker = and(filled, { kind: 'has', pattern });

  // A joker's own box is the first that is the sum of its face.
  const summed = rows.map((box) =>
    box.options.flatMap(({ amount }) => (amount.kind === 'sum of' ? amount.face : [])),
  );
  const owners = distinct(summed.flat()).map((face) => {
    const own = summed.findIndex((faces) => faces.includes(face));
    const section = sections.find(({ first, last }) => own >= first && own <= last);
    const beside = (row: number): boolean =>
      !!section && row >= section.first && row <= section.last;
    const mine: Expression = { kind: 'has', pattern, faces: [face] };
    const ownReady = ready((row) => row === own);
    return { own, beside, mine, ownReady, room: ready((row) => !beside(row)) };
  });

  /** A forced joker goes in its own box; else outside that box's section; else anywhere. */
  function takes(row: number): Expression {
    const elsewhere = owners.flatMap(({ own, beside, mine, ownReady, room }) =>
      own === row ? [] : and(mine, beside(row) ? or(ownReady, room) : ownReady),
    );
    return not(and(filled, or(...elsewhere, 0)));
  }

  const bonus = settings['joker bonus'];
  const holds: Expression = { kind: 'box', boxes: cells((row) => row === home) };
  const earns = and(atLeast(holds, 1), isJoker, bonus ?? 0);
  return {
    ...sheet,
    boxes:
      settings.joker === 'forced'
        ? sheet.boxes.map((box, cell) => ({ ...box, takes: takes(cell % rows.length) }))
        : sheet.boxes,
    asIfMatched: and(isJoker, ...owners.map(({ own, mine }) => not(and(open(own), mine)))),
    extras: bonus ? [{ name: 'joker bonus', box: name, amount: earns }] : [],
    claims: [{ name: 'joker', pattern, guards: [guard(filled, { code: 'joker-box-open', name })] }],
  };
}
