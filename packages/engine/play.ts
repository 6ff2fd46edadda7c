import { fold, type Dice, type Face } from './dice.ts';
import { draft } from './draft.ts';
import { takeFrom } from './effects.ts';
import { finish } from './ending.ts';
import type { Event } from './event.ts';
import { whyNot } from './legality.ts';
import type { Move } from './move.ts';
import type { Reason } from './reason.ts';
import { closeRound } from './rounds.ts';
import type { Rules } from './rules.ts';
import { stop, write } from './scoring.ts';
import { adjust, join, leave, rejoin } from './seats.ts';
import { farkle } from './settling.ts';
import { seatOf, tell, type Game, type State } from './state.ts';
import { begin, insure, keep, moveOn, piggyback, roll, runSteps } from './turn.ts';

export type Result =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly reason: Reason };

/** The game's own face for one as it was typed: "l" for L, "4" for 4. */
export const faceNamed = ({ sides }: Rules, typed: Face): Face | undefined =>
  sides.includes(typed) ? typed : sides.find((side) => fold(side) === fold(typed));

function make(game: Game, move: Move): void {
  switch (move.type) {
    case 'roll':
      return roll(game, move.faces);
    case 'keep':
      return keep(game, move.faces);
    case 'bank':
    case 'score':
      return stop(game, move);
    case 'insure':
      return insure(game);
    case 'piggyback':
      return piggyback(game);
    case 'play on':
      tell(game, { type: 'play on' });
      return moveOn(game, false);
    case 'knock':
      return moveOn(game, true);
    case 'split':
    case 'ride':
      return closeRound(game, move.type === 'split');
    case 'take from':
      return takeFrom(game, seatOf(game, move.name));
    case 'end':
      return finish(game);
    case 'write':
      begin(game);
      game.thrown = undefined;
      return write(game, move);
    case 'farkle':
      begin(game);
      game.thrown = undefined;
      game.turn.insured = move.insured !== undefined;
      game.turn.points = move.insured ?? 0;
      return farkle(game, game.turn.insured ? game.turn.dice : (move.dice ?? 0));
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
    const faces = move.faces.map((face) => faceNamed(state.rules, face));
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
