import { setCounter } from './counters.ts';
import { sum } from './dice.ts';
import { passesTarget } from './ending.ts';
import { onlyIn } from './projection.ts';
import type { Reason } from './reason.ts';
import { isReady, type OnSheet, type SheetScoring } from './scoring.ts';
import { settle, wildsTold } from './settling.ts';
import { allowedBoxes, boxNamed, reaches, takes, type BoxOffer } from './sheet.ts';
import { counted, handOf, isOpen, mover, tell, update, type Game, type State } from './state.ts';

export function whyNotOpen(state: State, sheet: SheetScoring, given: string): Reason | undefined {
  const box = boxNamed(sheet, given);
  if (box < 0) return { code: 'no-such-box', name: given };
  const { boxes } = mover(state);
  const { name, column } = sheet.boxes[box]!;
  if (!isOpen(boxes, box)) return { code: 'box-filled', name };
  if (isReady(sheet.boxes, boxes, box)) return undefined;
  const next = sheet.boxes.find(
    (other, at) => other.column!.name === column!.name && isReady(sheet.boxes, boxes, at),
  );
  return { code: 'box-order', name, next: next!.name };
}

export function whyNotFill(state: State, sheet: SheetScoring, name: string): Reason | undefined {
  const closed = whyNotOpen(state, sheet, name);
  if (closed) return closed;
  const { boxes } = mover(state);
  const hand = handOf(state);
  return takes(sheet, boxNamed(sheet, name), boxes, hand)
    ? undefined
    : onlyIn(allowedBoxes(sheet, boxes, hand).map((box) => sheet.boxes[box]!.name));
}

const timesOf = ({ column }: OnSheet): number => column?.times ?? 1;

/** Fills the box, pays the bonuses that it earns, and ends the go. */
export function fill(game: Game, sheet: SheetScoring, offer: BoxOffer): void {
  const player = mover(game);
  const filled = sheet.boxes[offer.box]!;
  const note = (type: 'box' | 'bonus', on: OnSheet & { line: string }, points: number): void => {
    const times = timesOf(on);
    const more = { ...(times !== 1 && { times }), ...(type === 'box' && wildsTold(game)) };
    tell(game, { type, name: on.name, points, line: on.line, ...more });
  };
  const boxes = sheet.boxes.map((_, box) => (box === offer.box ? offer.points : player.boxes[box]));
  const earned = sheet.bonuses.filter(
    (bonus) => !player.bonuses.includes(bonus.name) && reaches(sheet, bonus, boxes),
  );
  const points = sum([
    offer.points * timesOf(filled),
    ...offer.extras,
    ...earned.map((bonus) => bonus.points * timesOf(bonus)),
  ]);
  game.turn.box = filled.row ?? filled.name;
  if (passesTarget(game, points)) {
    boxes[offer.box] = 0;
    update(game, { boxes });
    note('box', filled, 0);
    tell(game, { type: 'nothing', why: 'past target', lost: points });
    return settle(game, 0);
  }
  update(game, { boxes, bonuses: player.bonuses.concat(earned.map((bonus) => bonus.name)) });
  note('box', filled, offer.points);
  sheet.extras.forEach(({ name: type }, at) => {
    const extra = offer.extras[at]!;
    setCounter(game, type, counted(game, type) + extra);
    if (extra) tell(game, { type, points: extra });
  });
  for (const bonus of earned) note('bonus', bonus, bonus.points);
  settle(game, points);
}
