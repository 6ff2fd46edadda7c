import { happen } from './effects.ts';
import { passesTarget } from './ending.ts';
import { scopeOf } from './evaluate.ts';
import { fill, whyNotFill } from './filling.ts';
import { stakeOf, whyNotBank, whyNotRollOn } from './guards.ts';
import { handScore, wildsRead, type HandScore } from './hand.ts';
import { holdsFreely, keepsScoringDice } from './keeping.ts';
import type { MoveOf } from './move.ts';
import type { Program } from './program.ts';
import type { Reason } from './reason.ts';
import type { Option } from './scoring.ts';
import { noteBank, settle } from './settling.ts';
import { boxNamed, boxOffer } from './sheet.ts';
import { handOf, mark, mover, tell, type Game, type State } from './state.ts';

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

/** `score` is undefined for a hand that does not qualify. */
export function scoreHand(game: Game, score: HandScore | undefined): void {
  game.turn.unqualified = !score;
  if (!score || passesTarget(game, score.points)) {
    const why = score ? 'past target' : 'not qualified';
    tell(game, { type: 'nothing', why, lost: score?.points ?? 0 });
    return settle(game, 0);
  }
  const { points, named } = score;
  settle(game, points);
  if (named) mark(game, { hand: { name: named.name, dice: handOf(game).dice } });
  noteBank(game, points, named);
}

/** So that the table can show what wild dice stood for in a hand or a box. */
function noteWilds(game: Game, options: readonly Option[] = []): void {
  if (game.program.wild === undefined) return;
  game.thrown = { ...game.thrown!, wildAs: wildsRead(options, handOf(game), scopeOf(game)) };
}

/** Stops the go. With no move, the last die has been kept: only a sheet still has a choice to make. */
export function stop(game: Game, move?: Stop): void {
  const { scoring } = game.program;
  if (scoring.kind === 'lines') {
    happen(game, 'stop');
    return scoreHand(game, { points: game.turn.points });
  }
  const hand = handOf(game);
  if (scoring.kind === 'hand') {
    const score = handScore(scoring, hand, scopeOf(game));
    noteWilds(game, score?.named?.options);
    scoreHand(game, score);
  } else if (scoring.kind === 'none') settle(game, 0);
  else if (move?.type === 'score') {
    const box = boxNamed(scoring, move.box);
    noteWilds(game, scoring.boxes[box]!.options);
    fill(game, scoring, boxOffer(scoring, mover(game).boxes, hand, box, scopeOf(game)));
  }
}
