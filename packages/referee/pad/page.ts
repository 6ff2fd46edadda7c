// What is drawn of a game. However long it is, only so much of it is looked at.
import { distinct, standing, type Score, type View } from '../../engine/index.ts';
import type { Rules } from '../../language/index.ts';
import type { Referee } from '../referee.ts';
import { STRIDE } from '../steps.ts';
import { marksSince, type Mark } from './ledger.ts';
import { marksWaiting } from './waiting.ts';

export interface Page {
  readonly rules: Rules;
  readonly view: View;
  readonly marks: readonly Mark[];
  /** The columns: everybody who has had a seat since `firstRound`. */
  readonly names: readonly string[];
  readonly firstRound: number;
  /** Whether a go has no score to speak of, so that its dice are written instead. */
  readonly diceOnly: boolean;
}

/** The latest `cells` turns or so; of a sheet, all. */
export function pageOf(referee: Referee, cells: number): Page {
  const { view } = referee.onShow;
  const rounds = view.sheet[0] ? Infinity : Math.ceil(cells / view.players.length);
  const firstRound = Math.max(1, view.round - rounds);
  const waiting = referee.snag ? marksWaiting(referee, cells) : [];
  const marks = marksSince(referee, firstRound).concat(waiting);
  const { players } = standing(referee.steps.stateAfter(marks[0]?.from ?? 0));
  const names = distinct(players.map(({ name }) => name).concat(marks.map(({ player }) => player)));
  const { rules } = referee;
  const diceOnly = rules.scoring.kind === 'none' || view.ranksOnly;
  return { rules, view, marks, names, firstRound, diceOnly };
}

/** The scores at the start, after each round, and now; thinned out to about `most`. */
export function scoresByRound(referee: Referee, most: number): (readonly Score[])[] {
  const now = referee.steps.stateAfter(referee.shown);
  const every = Math.ceil(now.round / most);
  const states = [referee.steps.stateAfter(0)];
  // Of a very long game, only every so many states are at hand.
  const stride = Math.floor(referee.shown / STRIDE / most) * STRIDE || 1;
  for (let at = stride; at < referee.shown; at += stride) {
    const state = referee.steps.stateAfter(at);
    if (state.round >= states.at(-1)!.round + every) states.push(state);
  }
  return [...states, now].map((state) => standing(state).players);
}
