import { draft } from './draft.ts';
import { carryOut } from './effects.ts';
import { firings } from './firing.ts';
import { seatsInGo } from './go.ts';
import type { Throw } from './pattern.ts';
import { takeStage } from './stages.ts';
import { turnTo, type Deed, type State } from './state.ts';
import { begin } from './turns.ts';

export interface Supposed {
  /** With the dice on the table, and no line fired yet. */
  readonly landed: State;
  /** What the roll's lines make due for the player, and the game once all that is done. */
  readonly deeds: readonly Deed[];
  readonly after: State;
}

/**
 * Lays any dice before a player whose go has not begun, and stops short of seeing what there is to
 * keep. A question that the roll raises is left unanswered.
 */
export function supposeRoll(state: State, thrown: Throw): Supposed {
  const { program, current } = state;
  const { dice: loose, rolled, first } = thrown;
  const seats = program.together ? seatsInGo(state) : [current];
  const fired = firings(program, 'roll', thrown);
  const laid = { phase: 'rolled', next: 'roll', loose, rolled, left: rolled, fired };
  const game = draft(state);
  begin(game);
  for (const seat of seats) {
    turnTo(game, seat);
    Object.assign(game.turn, laid, first ? { rolls: 1, dice: rolled } : { rolls: 2 });
  }
  turnTo(game, current);
  const landed = draft(game);
  const deeds = seats.flatMap((seat) => {
    turnTo(game, seat);
    return takeStage(game) ?? [];
  });
  for (const deed of deeds) carryOut(game, deed);
  turnTo(game, current);
  const own = deeds.filter(({ seat, effect }) => seat === current && effect.who !== 'a rival');
  return { landed, deeds: own, after: game };
}
