import { answered } from './asking.ts';
import { carryOut } from './effects.ts';
import { scopeOf } from './evaluate.ts';
import { deedsOf } from './firing.ts';
import { reasonOf, whyNotPass } from './guards.ts';
import type { Action, Program } from './program.ts';
import type { Reason } from './reason.ts';
import { begin } from './turns.ts';
import type { Game, State } from './state.ts';

export const actionNamed = ({ actions }: Program, name: string): Action | undefined =>
  actions.find((action) => action.name === name);

export const answersQuestion = ({ offered }: Action): boolean =>
  offered !== 'before rolling' && offered !== 'between rolls';

export const isTimely = ({ turn: { phase, goes }, asking }: State, { offered }: Action): boolean =>
  offered === 'before rolling'
    ? phase === 'start' && goes === 1
    : offered === 'between rolls'
      ? phase === 'kept'
      : offered === asking?.question;

/** `notNow` is the reason to give where the action has none of its own for being out of place. */
export function whyNotAct(state: State, action: Action, notNow: Reason): Reason | undefined {
  if (isTimely(state, action)) return whyNotPass(state, action.guards);
  return action.untimely ? reasonOf(action.untimely, scopeOf(state)) : notNow;
}

export function act(game: Game, action: Action): void {
  const deeds = deedsOf(action.effects, [scopeOf(game)]);
  if (answersQuestion(action)) answered(game);
  else {
    begin(game);
    game.turn.phase = 'bound';
  }
  for (const deed of deeds) carryOut(game, deed);
}
