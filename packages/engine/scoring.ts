import { bankStake, whyNotBank, writtenStake } from './banking.ts';
import type { Dice } from './dice.ts';
import { passesTarget } from './ending.ts';
import { fill, whyNotFill, whyNotWriteIn } from './filling.ts';
import { handPoints, mayHold } from './hand.ts';
import type { Move } from './move.ts';
import type { Throw } from './pattern.ts';
import type { Reason } from './reason.ts';
import type { Rules, ScoringLine } from './rules.ts';
import { forfeit, noteBank, settle } from './settling.ts';
import { boxNamed, boxOffer, isOpen, jokerBonus } from './sheet.ts';
import { handOf, mover, tell, type Game, type Player, type State } from './state.ts';

type Stop = Move & { type: 'bank' | 'score' };
type Write = Move & { type: 'write' };

export const scoringLines = ({ scoring }: Rules): readonly ScoringLine[] =>
  scoring.kind === 'lines' ? scoring.lines : [];

export const whyNotHold = ({ scoring }: Rules, held: Dice): Reason | undefined =>
  scoring.kind === 'hand' && !mayHold(scoring, held)
    ? { code: 'hold-order', dice: scoring.qualify }
    : undefined;

const mustQualify = ({ scoring }: Rules): boolean =>
  scoring.kind === 'hand' && scoring.qualify.length > 0;

/** What a turn that banked nothing counts for in its round. */
export const blankRoundScore = (rules: Rules): 0 | undefined =>
  mustQualify(rules) ? undefined : 0;

export const sheetFull = ({ scoring }: Rules, player: Player): boolean =>
  scoring.kind === 'sheet' && scoring.boxes.every((_, box) => !isOpen(player.boxes, box));

/** The moves that could stop a turn. */
export const stops = ({ scoring }: Rules): Stop[] =>
  scoring.kind === 'sheet'
    ? scoring.boxes.map(({ name }) => ({ type: 'score', box: name }))
    : [{ type: 'bank' }];

export function whyNotStop(state: State, move: Stop, mayRoll: boolean): Reason | undefined {
  const { scoring } = state.rules;
  if (scoring.kind === 'sheet')
    return move.type === 'score'
      ? whyNotFill(state, scoring, move.box, handOf(state))
      : { code: 'needs-box' };
  if (move.type === 'score') return { code: 'not-in-game', move: 'score' };
  return scoring.kind === 'lines' ? whyNotBank(state.rules, bankStake(state, mayRoll)) : undefined;
}

function scoreHand(game: Game, points: number | undefined, hand?: Throw): void {
  if (points === undefined) {
    tell(game, { type: 'nothing', why: 'not qualified', lost: 0 });
    settle(game, 0, { hand, unqualified: true });
  } else if (passesTarget(game.rules, mover(game).total + points)) {
    tell(game, { type: 'nothing', why: 'past target', lost: points });
    settle(game, 0, { hand });
  } else {
    settle(game, points, { hand });
    noteBank(game, points);
  }
}

/** Stops the turn. With no move, the last die has been kept: only a sheet still has a choice to make. */
export function stop(game: Game, move?: Stop): void {
  const { rules, turn } = game;
  const { scoring } = rules;
  if (scoring.kind === 'lines') {
    const { points, left } = turn;
    game.offer = { points, dice: left };
    settle(game, points);
    return noteBank(game, points);
  }
  const hand = handOf(game);
  if (scoring.kind === 'hand') scoreHand(game, handPoints(scoring, hand.dice), hand);
  else if (scoring.kind === 'none') settle(game, 0, { hand });
  else if (move?.type === 'score') {
    const offer = boxOffer(scoring, mover(game).boxes, hand, boxNamed(scoring, move.box));
    fill(game, scoring, offer, hand);
  }
}

export function whyNotWrite(state: State, { points, box, joker }: Write): Reason | undefined {
  const { rules } = state;
  const { scoring } = rules;
  if (scoring.kind === 'none') return { code: 'not-in-game', move: 'write' };
  if (scoring.kind === 'sheet')
    return box === undefined
      ? { code: 'needs-box' }
      : whyNotWriteIn(state, scoring, box, points, !!joker);
  if (box !== undefined) return { code: 'not-in-game', move: 'score' };
  if (points < 0 && scoring.kind === 'lines') return { code: 'bad-number' };
  return points ? whyNotBank(rules, writtenStake(state, points)) : undefined;
}

export function write(game: Game, { points, box = '', joker }: Write): void {
  const { scoring } = game.rules;
  if (scoring.kind === 'sheet') {
    const bonus = joker ? jokerBonus(scoring, mover(game).boxes) : 0;
    fill(game, scoring, { box: boxNamed(scoring, box), points, jokerBonus: bonus });
  } else if (points) scoreHand(game, points);
  else if (mustQualify(game.rules)) scoreHand(game, undefined);
  else forfeit(game, 'written');
}
