import { sum } from './dice.ts';
import { passesTarget } from './ending.ts';
import type { Throw } from './pattern.ts';
import { onlyIn } from './projection.ts';
import type { Reason } from './reason.ts';
import type { SheetScoring } from './scoring.ts';
import { settle } from './settling.ts';
import { allowedBoxes, boxNamed, reaches, takes, type BoxOffer } from './sheet.ts';
import { counted, handOf, isOpen, mover, setCounter, tell, update } from './state.ts';
import type { Game, State } from './state.ts';

export function whyNotOpen(state: State, sheet: SheetScoring, name: string): Reason | undefined {
  const box = boxNamed(sheet, name);
  if (box < 0) return { code: 'no-such-box', name };
  const open = isOpen(mover(state).boxes, box);
  return open ? undefined : { code: 'box-filled', name: sheet.boxes[box]!.name };
}

export function whyNotFill(state: State, sheet: SheetScoring, name: string): Reason | undefined {
  const closed = whyNotOpen(state, sheet, name);
  if (closed) return closed;
  const { boxes } = mover(state);
  const hand = handOf(state);
  return takes(sheet.boxes[boxNamed(sheet, name)]!, boxes, hand)
    ? undefined
    : onlyIn(allowedBoxes(sheet, boxes, hand).map((box) => sheet.boxes[box]!.name));
}

/** Fills the box, pays the bonuses that it earns, and ends the turn. */
export function fill(game: Game, sheet: SheetScoring, offer: BoxOffer, hand?: Throw): void {
  const player = mover(game);
  const { name, line } = sheet.boxes[offer.box]!;
  const boxes = sheet.boxes.map((_, box) => (box === offer.box ? offer.points : player.boxes[box]));
  const earned = sheet.bonuses.filter(
    (bonus) => !player.bonuses.includes(bonus.name) && reaches(sheet, bonus, boxes),
  );
  const points = sum([offer.points, ...offer.extras, ...earned.map((bonus) => bonus.points)]);
  if (passesTarget(game.program, player.total + points)) {
    boxes[offer.box] = 0;
    update(game, { boxes });
    tell(game, { type: 'box', name, points: 0, line });
    tell(game, { type: 'nothing', why: 'past target', lost: points });
    return settle(game, 0, { hand });
  }
  update(game, { boxes, bonuses: player.bonuses.concat(earned.map((bonus) => bonus.name)) });
  tell(game, { type: 'box', name, points: offer.points, line });
  sheet.extras.forEach(({ name: type }, at) => {
    const extra = offer.extras[at]!;
    setCounter(game, type, counted(game, type) + extra);
    if (extra) tell(game, { type, points: extra });
  });
  for (const bonus of earned)
    tell(game, { type: 'bonus', name: bonus.name, points: bonus.points, line: bonus.line });
  settle(game, points, { hand });
}
