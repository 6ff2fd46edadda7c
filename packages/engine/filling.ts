import { boxValues } from './box-values.ts';
import { passesTarget } from './ending.ts';
import type { Throw } from './pattern.ts';
import type { Reason } from './reason.ts';
import type { SheetScoring } from './rules.ts';
import { allowedBoxes, boxNamed, isOpen, jokersOn, reaches, type BoxOffer } from './sheet.ts';
import { mover, tell, update, type Game, type State } from './state.ts';
import { settle } from './settling.ts';

function whyNotOpen(state: State, sheet: SheetScoring, name: string): Reason | undefined {
  const box = boxNamed(sheet, name);
  if (box < 0) return { code: 'no-such-box', name };
  const open = isOpen(mover(state).boxes, box);
  return open ? undefined : { code: 'box-filled', name: sheet.boxes[box]!.name };
}

export function whyNotFill(
  state: State,
  sheet: SheetScoring,
  name: string,
  hand: Throw,
): Reason | undefined {
  const allowed = allowedBoxes(sheet, mover(state).boxes, hand);
  if (allowed.includes(boxNamed(sheet, name))) return undefined;
  const boxes = allowed.map((box) => sheet.boxes[box]!.name);
  return whyNotOpen(state, sheet, name) ?? { code: 'joker-forced', boxes };
}

export function whyNotWriteIn(
  state: State,
  sheet: SheetScoring,
  name: string,
  points: number,
  joker: boolean,
): Reason | undefined {
  const closed = whyNotOpen(state, sheet, name);
  if (closed) return closed;
  if (joker && !sheet.joker) return { code: 'not-in-game', move: 'joker' };
  if (joker && !jokersOn(sheet, mover(state).boxes))
    return { code: 'joker-box-open', name: sheet.boxes[sheet.joker!.box]!.name };
  const box = boxNamed(sheet, name);
  const possible = boxValues(state.rules, sheet, box, joker)?.includes(points) ?? true;
  return possible ? undefined : { code: 'box-value', name: sheet.boxes[box]!.name, points };
}

/** Fills the box, pays the bonuses that it earns, and ends the turn. */
export function fill(game: Game, sheet: SheetScoring, offer: BoxOffer, hand?: Throw): void {
  const player = mover(game);
  const { name, line } = sheet.boxes[offer.box]!;
  const boxes = sheet.boxes.map((_, box) => (box === offer.box ? offer.points : player.boxes[box]));
  const earned = sheet.bonuses.filter(
    (bonus) => !player.bonuses.includes(bonus.name) && reaches(sheet, bonus, boxes),
  );
  const points = earned.reduce((all, bonus) => all + bonus.points, offer.points + offer.jokerBonus);
  if (passesTarget(game.rules, player.total + points)) {
    boxes[offer.box] = 0;
    update(game, { boxes });
    tell(game, { type: 'box', name, points: 0, line });
    tell(game, { type: 'nothing', why: 'past target', lost: points });
    return settle(game, 0, { hand });
  }
  update(game, {
    boxes,
    bonuses: player.bonuses.concat(earned.map((bonus) => bonus.name)),
    jokerBonus: player.jokerBonus + offer.jokerBonus,
  });
  tell(game, { type: 'box', name, points: offer.points, line });
  if (offer.jokerBonus) tell(game, { type: 'joker bonus', points: offer.jokerBonus });
  for (const bonus of earned)
    tell(game, { type: 'bonus', name: bonus.name, points: bonus.points, line: bonus.line });
  settle(game, points, { hand });
}
