import { insuredPoints } from './banking.ts';
import { without, type Dice } from './dice.ts';
import { applyEffect } from './effects.ts';
import {
  downToLastToken,
  endsAfterTurn,
  finish,
  knock,
  knockDue,
  passesTarget,
  rollLimit,
} from './ending.ts';
import { hasNoChoice, holdsFreely, keepable, keepOf, keepsScoringDice } from './keeping.ts';
import { readRoll } from './reading.ts';
import type { Reason } from './reason.ts';
import { beginRound, passTurn } from './rounds.ts';
import { blankRoundScore, stop, whyNotStop } from './scoring.ts';
import { farkle, forfeit } from './settling.ts';
import { mover, schedule, tell, update, type Game, type State, type Step } from './state.ts';
import { fire, firings } from './triggers.ts';

const AFTER_ROLL = [{ kind: 'after roll' }] as const;
const AFTER_KEEP = [{ kind: 'after keep' }] as const;

export const rollsSpent = (state: State): boolean => state.turn.rolls >= rollLimit(state);

/** Why a player who has done their keeping may not roll again. */
export function whyNotRollOn(state: State): Reason | undefined {
  const { rules, turn } = state;
  if (rollsSpent(state)) return { code: 'no-rolls-left' };
  const pickUp = keepsScoringDice(rules) && rules.banking.hotDice !== 'off';
  return turn.left || pickUp || turn.phase === 'rolled' ? undefined : { code: 'no-dice-left' };
}

/** With no `keep` since the last roll, free dice are all picked up again. So are hot dice. */
export const diceToRoll = ({ turn }: State): number =>
  (turn.phase !== 'rolled' && turn.left) || turn.dice;

/** Any move that starts a turn. */
export function begin(game: Game): void {
  beginRound(game);
  game.offer = undefined;
}

export function roll(game: Game, faces: Dice): void {
  const { turn } = game;
  begin(game);
  const { keeps, blank, fired } = readRoll(game.rules, faces, ++turn.rolls === 1);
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
  fire(game, fired, faces);
}

function afterRoll(game: Game): void {
  const { turn } = game;
  if (turn.blank || turn.farkleLine) return farkle(game, turn.rolled);
  turn.insured = false;
  if (!hasNoChoice(game.rules)) return;
  setAside(game, turn.loose);
  stop(game);
}

function setAside(game: Game, faces: Dice): void {
  const { turn } = game;
  turn.loose = without(keepable(game), faces)!;
  turn.held = holdsFreely(game.rules) ? faces : turn.held.concat(faces);
  turn.left = turn.loose.length;
  turn.phase = 'kept';
}

export function keep(game: Game, faces: Dice): void {
  const { rules, turn } = game;
  const { points = 0, parts = [] } = keepOf(game, faces) ?? {};
  setAside(game, faces);
  game.thrown = { ...game.thrown!, kept: faces, parts };
  tell(game, { type: 'keep', faces, points, parts, turnPoints: (turn.points += points) });
  if (!keepsScoringDice(rules)) {
    if (!turn.left && !holdsFreely(rules)) stop(game);
    return;
  }
  if (passesTarget(rules, mover(game).total + turn.points)) return forfeit(game, 'past target');
  schedule(game, AFTER_KEEP);
  if (turn.left) return;
  tell(game, { type: 'hot dice' });
  fire(game, firings(rules, { hotDice: true }), turn.held);
}

function afterKeep(game: Game): void {
  const { turn } = game;
  // A question asked by a hot-dice line has moved the phase on.
  turn.phase = 'kept';
  if (turn.farkleLine) farkle(game, turn.rolled);
  else if (whyNotRollOn(game) && whyNotStop(game, { type: 'bank' }, false)) forfeit(game, 'stuck');
}

export function insure(game: Game): void {
  const { turn } = game;
  turn.phase = 'bound';
  turn.insured = true;
  tell(game, { type: 'insure', turnPoints: (turn.points = insuredPoints(turn.points)) });
}

export function piggyback(game: Game): void {
  const { turn } = game;
  const { points, dice } = game.offer!;
  begin(game);
  turn.phase = 'bound';
  turn.left = Math.min(dice, turn.dice);
  tell(game, { type: 'piggyback', turnPoints: (turn.points = points) });
}

function endTurn(game: Game): void {
  const { turn, round } = game;
  const roundScore = turn.banked ?? blankRoundScore(game.rules);
  update(game, { played: true, chasing: false, roundScore, streaks: turn.streaks });
  turn.points = 0;
  tell(game, { type: 'turn end', round, points: roundScore ?? 0, total: mover(game).total });
  const due = knockDue(game);
  if (due === 'ask') turn.phase = 'knock';
  else moveOn(game, due);
}

/** What follows a finished turn, once it is known whether the player knocks. */
export function moveOn(game: Game, knocks: boolean): void {
  if (knocks) knock(game);
  if (endsAfterTurn(game)) finish(game);
  else passTurn(game, game.current + 1);
}

function take(game: Game, step: Step): void {
  if (step.kind === 'effect') applyEffect(game, step);
  else if (step.kind === 'after roll') afterRoll(game);
  else if (step.kind === 'after keep') afterKeep(game);
  else endTurn(game);
}

/** Takes the waiting steps until the game needs a move. */
export function runSteps(game: Game): void {
  while (!game.winners) {
    const step = game.steps[0];
    if (downToLastToken(game)) return finish(game);
    if (!step || game.turn.phase === 'rival') return;
    game.steps = game.steps.slice(1);
    take(game, step);
  }
}
