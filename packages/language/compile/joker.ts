import { distinct, type Expression, type SheetScoring } from '../../engine/index.ts';
import type { InForce } from '../rules/rules.ts';
import { and, atLeast, equal, guard, not, or } from './notation.ts';

const open = (first: number, last = first): Expression => ({ kind: 'open boxes', first, last });

/** Gives the sheet its joker: a hand that matches the box at `home`, once that is filled. */
export function withJoker(sheet: SheetScoring, home: number, settings: InForce): SheetScoring {
  const { boxes, sections } = sheet;
  const { name, options } = boxes[home]!;
  const pattern = options.flatMap((option) => option.pattern ?? []);
  const filled = not(open(home));
  const isJoker = and(filled, { kind: 'has', pattern });

  // A joker's own box is the first that is the sum of its face.
  const summed = boxes.map((box) =>
    box.options.flatMap(({ amount }) => (amount.kind === 'sum of' ? amount.face : [])),
  );
  const owners = distinct(summed.flat()).map((face) => {
    const box = summed.findIndex((faces) => faces.includes(face));
    const section = sections.find(({ first, last }) => box >= first && box <= last);
    return { box, section, mine: { kind: 'has', pattern, faces: [face] } as Expression };
  });

  /** A forced joker goes in its own box; else outside that box's section; else anywhere. */
  function takes(box: number): Expression {
    const elsewhere = owners.flatMap(({ box: own, section, mine }) => {
      if (own === box) return [];
      const within = section && box >= section.first && box <= section.last;
      const room =
        within && not(equal(open(0, boxes.length - 1), open(section.first, section.last)));
      return and(mine, room ? or(open(own), room) : open(own));
    });
    return not(and(filled, or(...elsewhere, 0)));
  }

  const bonus = settings['joker bonus'];
  const earns = and(atLeast({ kind: 'box', box: home }, 1), isJoker, bonus ?? 0);
  return {
    ...sheet,
    boxes:
      settings.joker === 'forced' ? boxes.map((box, at) => ({ ...box, takes: takes(at) })) : boxes,
    asIfMatched: and(isJoker, ...owners.map(({ box, mine }) => not(and(open(box), mine)))),
    extras: bonus ? [{ name: 'joker bonus', box: name, amount: earns }] : [],
    claims: [{ name: 'joker', pattern, guards: [guard(filled, { code: 'joker-box-open', name })] }],
  };
}
