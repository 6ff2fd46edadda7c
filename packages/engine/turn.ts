import { without, type Dice } from './dice.ts';
import { carryOut, happen } from './effects.ts';
import { finish, passesTarget } from './ending.ts';
import { valueOf } from './evaluate.ts';
import { fire, fireAt, firings } from './firing.ts';
import { stakeOf, whyNotBank, whyNotRollOn } from './guards.ts';
import { hasNoChoice, holdsFreely, keepable, keepOf, keepsScoringDice } from './keeping.ts';
import { readRoll } from './reading.ts';
import { begin, closeRound, passTurn } from './rounds.ts';
import { qualifiersOf } from './scoring.ts';
import { farkle, forfeit } from './settling.ts';
import { mover, schedule, tell, update, type Game, type State, type Step } from './state.ts';
import { stop } from './stopping.ts';

const AFTER_ROLL = [{ kind: 'after roll' }] as const;
const AFTER_KEEP = [{ kind: 'after keep' }] as const;
const MOVE_ON = [{ kind: 'move on' }] as const;

/** With no `keep` since the last roll, free dice are all picked up again. So are hot dice. */
export const diceToRoll = ({ turn }: State): number =>
  (turn.phase !== 'rolled' && turn.left) || turn.dice;

export function roll(game: Game, faces: Dice): void {
  const { turn } = game;
  begin(game);
  const { keeps, blank, fired } = readRoll(game.program, faces, ++turn.rolls === 1);
  if (faces.length === turn.dice) turn.held = [];
  const { held } = turn;
  const before = held.length ? game.thrown : undefined;
  game.thrown = { before, held, faces, kept: undefined, parts: [] };
  turn.phase = 'rolled';
  turn.loose = faces;
  turn.left = turn.rolled = faces.length;
  turn.keeps = keeps;
  turn.blank = blank;
  tell(game, { type: 'roll', faces });
  schedule(game, AFTER_ROLL);
  schedule(game, fire(game, fired, faces));
}

function afterRoll(game: Game): void {
  const { turn } = game;
  if (turn.blank || turn.farkleLine) return farkle(game, turn.rolled);
  if (!hasNoChoice(game.program)) return;
  setAside(game, turn.loose);
  stop(game);
}

function setAside(game: Game, faces: Dice): void {
  const { turn } = game;
  turn.loose = without(keepable(game), faces)!;
  turn.held = holdsFreely(game.program) ? faces : turn.held.concat(faces);
  turn.left = turn.loose.length;
  turn.phase = 'kept';
}

export function keep(game: Game, kept: Dice): void {
  const { program, turn } = game;
  const { points = 0, parts = [] } = keepOf(game, kept) ?? {};
  const { before, held, faces } = game.thrown!;
  game.thrown = { before, held, faces, kept, parts };
  setAside(game, kept);
  tell(game, { type: 'keep', faces: kept, points, parts, turnPoints: (turn.points += points) });
  if (!keepsScoringDice(program)) {
    if (!turn.left && !holdsFreely(program)) stop(game);
    return;
  }
  if (passesTarget(program, mover(game).total + turn.points)) return forfeit(game, 'past target');
  happen(game, 'keep');
  schedule(game, AFTER_KEEP);
  if (turn.left) return;
  tell(game, { type: 'hot dice' });
  schedule(game, fire(game, firings(program, { hotDice: true }), turn.held));
}

function afterKeep(game: Game): void {
  const { turn } = game;
  if (turn.farkleLine) farkle(game, turn.rolled);
  else if (whyNotRollOn(game) && whyNotBank(game, stakeOf(game, false))) forfeit(game, 'stuck');
}

function endTurn(game: Game): void {
  const { turn, round, program } = game;
  // A turn that banked nothing cannot win a round for which hands must qualify.
  const roundScore = turn.banked ?? (qualifiersOf(program.scoring).length ? undefined : 0);
  update(game, { played: true, roundScore });
  turn.points = 0;
  tell(game, { type: 'turn end', round, points: roundScore ?? 0, total: mover(game).total });
  schedule(game, MOVE_ON);
  schedule(game, fireAt(game, 'turn over'));
}

function take(game: Game, step: Step): void {
  switch (step.kind) {
    case 'deed':
      return carryOut(game, step);
    case 'after roll':
      return afterRoll(game);
    case 'after keep':
      return afterKeep(game);
    case 'end turn':
      return endTurn(game);
    case 'move on':
      return valueOf(game, game.program.ending.afterTurn)
        ? finish(game)
        : passTurn(game, game.current + 1);
    case 'close round':
      return closeRound(game);
    case 'over': {
      const { line } = step;
      return tell(game, { type: 'over', winners: game.winners!, ...(line && { line }) });
    }
  }
}

/** Takes the waiting steps until the game needs a move. */
export function runSteps(game: Game): void {
  for (;;) {
    if (!game.winners && valueOf(game, game.program.ending.atOnce)) finish(game);
    const step = game.steps[0];
    if (!step || (game.asking && !game.winners)) return;
    game.steps = game.steps.slice(1);
    take(game, step);
  }
}
