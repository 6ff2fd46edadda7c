// Whole goes, as they are told to a score pad.
import { act, actionNamed } from './actions.ts';
import { boxValues } from './box-values.ts';
import { draft } from './draft.ts';
import { fill, whyNotOpen } from './filling.ts';
import { whyNotBank, whyNotPass } from './guards.ts';
import type { MoveOf } from './move.ts';
import { BEFORE_FARKLE, CLAIM } from './projection.ts';
import type { Reason } from './reason.ts';
import { qualifiersOf, type SheetScoring } from './scoring.ts';
import { forfeit } from './settling.ts';
import { boxNamed, extrasFor } from './sheet.ts';
import { mover, type Game, type State } from './state.ts';
import { scoreHand } from './stopping.ts';
import { hasFarkles } from './traits.ts';
import { begin } from './turns.ts';

function whyNotWriteIn(
  state: State,
  sheet: SheetScoring,
  move: MoveOf<'write'>,
): Reason | undefined {
  const { box: name, points } = move;
  if (name === undefined) return { code: 'needs-box' };
  const claim = move[CLAIM] ? sheet.claims.find((each) => each.name === CLAIM) : undefined;
  const box = sheet.boxes[boxNamed(sheet, name)]!;
  return (
    whyNotOpen(state, sheet, name) ??
    (move[CLAIM] && !claim ? { code: 'not-in-game', move: CLAIM } : undefined) ??
    whyNotPass(state, claim?.guards ?? []) ??
    (boxValues(state.program, box, claim)?.includes(points) === false
      ? { code: 'box-value', name: box.name, points }
      : undefined)
  );
}

export function whyNotWrite(state: State, move: MoveOf<'write'>): Reason | undefined {
  const { scoring } = state.program;
  const { points } = move;
  if (scoring.kind === 'none') return { code: 'not-in-game', move: 'write' };
  if (scoring.kind === 'sheet') return whyNotWriteIn(state, scoring, move);
  if (move.box !== undefined) return { code: 'not-in-game', move: 'score' };
  if (points < 0 && scoring.kind === 'lines') return { code: 'bad-number' };
  return points ? whyNotBank(state, { points }) : undefined;
}

function beginUnseen(game: Game): void {
  begin(game);
  game.thrown = undefined;
  game.turn.written = true;
}

export function write(game: Game, move: MoveOf<'write'>): void {
  const { scoring } = game.program;
  const { points } = move;
  beginUnseen(game);
  if (scoring.kind === 'sheet') {
    const extras = extrasFor(scoring, mover(game).boxes, !!move[CLAIM]);
    fill(game, scoring, { box: boxNamed(scoring, move.box!), points, extras });
  } else if (!points && scoring.kind === 'lines') forfeit(game, 'written');
  else scoreHand(game, points || !qualifiersOf(scoring).length ? { points } : undefined);
}

/** Takes it that the first roll has made hot dice worth these points. */
function supposeHot(game: Game, points: number): Game {
  Object.assign(game.turn, { phase: 'kept', rolls: 1, left: 0, points });
  return game;
}

export function whyNotFarkle(state: State, move: MoveOf<'farkle'>): Reason | undefined {
  const { program, turn } = state;
  const { dice } = move;
  if (!hasFarkles(program)) return { code: 'not-in-game', move: 'farkle' };
  if (dice !== undefined && (dice < 1 || dice > turn.dice))
    return { code: 'dice-count', needed: turn.dice, given: dice };
  const points = BEFORE_FARKLE.pointsBefore(move);
  if (points === undefined) return undefined;
  const action = actionNamed(program, BEFORE_FARKLE.action);
  if (!action) return { code: 'not-in-game', move: BEFORE_FARKLE.action };
  if (points < 0) return { code: 'bad-number' };
  return whyNotPass(supposeHot(draft(state), points), action.guards);
}

export function writeFarkle(game: Game, move: MoveOf<'farkle'>): void {
  const points = BEFORE_FARKLE.pointsBefore(move);
  beginUnseen(game);
  const { turn } = game;
  turn.rolled = points === undefined ? (move.dice ?? 0) : turn.dice;
  turn.next = 'spoil';
  if (points === undefined) return;
  // The action was taken at the real table, so the pad does not announce it.
  const told = game.events.length;
  act(supposeHot(game, points), actionNamed(game.program, BEFORE_FARKLE.action)!);
  game.events.length = told;
}
