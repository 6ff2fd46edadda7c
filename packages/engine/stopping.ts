import { happen } from './effects.ts';
import { passesTarget } from './ending.ts';
import { fill, whyNotFill } from './filling.ts';
import { stakeOf, whyNotBank, whyNotRollOn } from './guards.ts';
import { handPoints } from './hand.ts';
import { holdsFreely, keepsScoringDice } from './keeping.ts';
import type { MoveOf } from './move.ts';
import type { Throw } from './pattern.ts';
import type { Program } from './program.ts';
import type { Reason } from './reason.ts';
import { noteBank, settle } from './settling.ts';
import { boxNamed, boxOffer } from './sheet.ts';
import { handOf, mover, tell, type Game, type State } from './state.ts';

type Stop = MoveOf<'bank' | 'score'>;

/** The moves by which a player of this game may choose to stop. */
export function stops(program: Program): Stop[] {
  const { scoring } = program;
  if (scoring.kind === 'sheet')
    return scoring.boxes.map(({ name }) => ({ type: 'score', box: name }));
  return keepsScoringDice(program) || holdsFreely(program) ? [{ type: 'bank' }] : [];
}

/** For a player who is due to roll again or stop. */
export function whyNotStop(state: State, move: Stop): Reason | undefined {
  const { program, turn } = state;
  const { scoring } = program;
  // Stopping early would let a player who must keep exactly one die stand on several.
  if (turn.left && !keepsScoringDice(program) && !holdsFreely(program))
    return { code: 'dice-unkept' };
  if (scoring.kind === 'sheet')
    return move.type === 'score' ? whyNotFill(state, scoring, move.box) : { code: 'needs-box' };
  if (move.type === 'score') return { code: 'not-in-game', move: 'score' };
  return scoring.kind === 'lines'
    ? whyNotBank(state, stakeOf(state, !whyNotRollOn(state)))
    : undefined;
}

/** `points` are undefined for a hand that does not qualify. */
export function scoreHand(game: Game, points: number | undefined, hand?: Throw): void {
  if (points === undefined) {
    tell(game, { type: 'nothing', why: 'not qualified', lost: 0 });
    settle(game, 0, { hand, unqualified: true });
  } else if (passesTarget(game.program, mover(game).total + points)) {
    tell(game, { type: 'nothing', why: 'past target', lost: points });
    settle(game, 0, { hand });
  } else {
    settle(game, points, { hand });
    noteBank(game, points);
  }
}

/** Stops the turn. With no move, the last die has been kept: only a sheet still has a choice to make. */
export function stop(game: Game, move?: Stop): void {
  const { scoring } = game.program;
  if (scoring.kind === 'lines') {
    happen(game, 'stop');
    return scoreHand(game, game.turn.points);
  }
  const hand = handOf(game);
  if (scoring.kind === 'hand') scoreHand(game, handPoints(scoring, hand.dice), hand);
  else if (scoring.kind === 'none') settle(game, 0, { hand });
  else if (move?.type === 'score') {
    const offer = boxOffer(scoring, mover(game).boxes, hand, boxNamed(scoring, move.box));
    fill(game, scoring, offer, hand);
  }
}
