import { act, actionNamed } from './actions.ts';
import { fold, type Dice, type Face } from './dice.ts';
import { draft } from './draft.ts';
import { pick } from './effects.ts';
import { finish } from './ending.ts';
import type { Event } from './event.ts';
import { whyNot } from './legality.ts';
import type { Move } from './move.ts';
import type { Program } from './program.ts';
import { isAction } from './projection.ts';
import type { Reason } from './reason.ts';
import { adjust, join, leave, rejoin } from './seats.ts';
import { seatOf, type Game, type State } from './state.ts';
import { stop } from './stopping.ts';
import { keep, roll, runSteps } from './turn.ts';
import { write, writeFarkle } from './written.ts';

export type Result =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly reason: Reason };

/** The game's own face for one as it was typed: "l" for L, "4" for 4. */
export const faceNamed = ({ sides }: Program, typed: Face): Face | undefined =>
  sides.includes(typed) ? typed : sides.find((side) => fold(side) === fold(typed));

function make(game: Game, move: Move): void {
  if (isAction(move)) return act(game, actionNamed(game.program, move.type)!);
  switch (move.type) {
    case 'roll':
      return roll(game, move.faces);
    case 'keep':
      return keep(game, move.faces);
    case 'bank':
    case 'score':
      return stop(game, move);
    case 'take from':
      return pick(game, seatOf(game, move.name));
    case 'end':
      return finish(game);
    case 'write':
      return write(game, move);
    case 'farkle':
      return writeFarkle(game, move);
    case 'adjust':
      return adjust(game, move);
    case 'join':
      return join(game, move.name);
    case 'leave':
      return leave(game, move.name);
    case 'rejoin':
      return rejoin(game, move.name);
  }
}

const refuse = (reason: Reason): Result => ({ ok: false, reason });

/** The one way in which a game moves on. The state given is never changed. */
export function play(state: State, given: Move): Result {
  let move = given;
  if (move.type === 'roll' || move.type === 'keep') {
    const faces = move.faces.map((face) => faceNamed(state.program, face));
    const unknown = faces.indexOf(undefined);
    if (unknown >= 0) return refuse({ code: 'no-such-face', face: move.faces[unknown]! });
    move = { type: move.type, faces: faces as Dice };
  }
  const reason = whyNot(state, move);
  if (reason) return refuse(reason);

  const game = draft(state);
  make(game, move);
  runSteps(game);
  const countable =
    Number.isSafeInteger(game.turn.points) &&
    (game.clock === state.clock || game.players.every(({ total }) => Number.isSafeInteger(total)));
  return countable ? { ok: true, state: game, events: game.events } : refuse({ code: 'too-large' });
}
