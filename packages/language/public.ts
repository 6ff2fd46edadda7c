import * as engine from '../engine/index.ts';
import type { Event, Move, Prompt, View } from '../engine/index.ts';
import { checkRules, explain, printRules as print, type Problem } from './index.ts';

export type { Event, Move, Problem, Prompt, View };
export type { Face } from '../engine/index.ts';

/** A checked game. Its insides are not for reading: they change between releases. */
export type Rules = engine.Opaque<'Rules'>;

/** A game as it stands. Read it through `view` and `prompt`. */
export type State = engine.Opaque<'State'>;

/** Why a move is refused. `code` is promised; the wording of `message` is not. */
export interface Reason {
  readonly code: string;
  readonly message: string;
}

export type Result =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly reason: Reason };

const inside = (state: State): engine.State => state as unknown as engine.State;

/** Never throws. There are no `rules` if any problem is an error. */
export function parseRules(text: string): { rules?: Rules; problems: readonly Problem[] } {
  const { rules, problems } = checkRules(text);
  return rules ? { rules: rules as unknown as Rules, problems } : { problems };
}

/** The canonical text, with `based on` worked out: the same for any spelling of the same rules. */
export const printRules = (rules: Rules): string => print(rules as unknown as engine.Rules);

/** Throws a RangeError, with a Reason as its `cause`, if the rules do not allow these players. */
export function start(rules: Rules, players: readonly string[]): State {
  const checked = rules as unknown as engine.Rules;
  const reason = engine.whyNotPlayers(checked, players);
  if (!reason) return engine.start(checked, players) as unknown as State;
  const message = explain(reason, checked);
  throw new RangeError(message, { cause: { code: reason.code, message } });
}

/** What may be done next: roll so many dice, make one of these moves, or nothing, as it is over. */
export const prompt = (state: State): Prompt => engine.prompt(inside(state));

/** Gives the next state and what happened, or the reason why not. The state given never changes. */
export function play(state: State, move: Move): Result {
  const result = engine.play(inside(state), move);
  if (result.ok) return result as unknown as Result;
  const message = explain(result.reason, inside(state).rules);
  return { ok: false, reason: { code: result.reason.code, message } };
}

export const view = (state: State): View => engine.view(inside(state));

/** Gives a function that makes the roll that is due: fair dice, or with a seed, the same every time. */
export function roller(seed?: string | number): (state: State) => Move {
  const random = seed === undefined ? engine.fairDice() : engine.seededDice(seed);
  return (state) => ({
    type: 'roll',
    faces: engine.rollDice(inside(state).rules, prompt(state).roll, random),
  });
}
