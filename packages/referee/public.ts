// housedice: rules, play and the view. Records are in public-records.ts.
import * as engine from '../engine/index.ts';
import type { Event, Move, Prompt } from '../engine/index.ts';
import { printRules as print, type Problem } from '../language/index.ts';
import { checkRules } from '../authoring/index.ts';
import { inside, opened, reading, type Rules, type State } from './public-edge.ts';
import { whyNotThese } from './replay.ts';
import { wordedReason, wordedView, type Offer, type Reason, type View } from './worded.ts';

export type { Event, Move, Offer, Problem, Prompt, Reason, Rules, State, View };
export type { Die, Face, Seat, SheetRow } from '../engine/index.ts';
export { parseRecord, printRecord, printSave, replay } from './public-records.ts';
export type { Entry } from '../language/index.ts';
export type { GameRecord } from './public-records.ts';

export type Result =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly reason: Reason };

/** Takes text, or a file's bytes. Never throws. There are no `rules` if any problem is an error. */
export const parseRules = (
  text: string | Uint8Array,
): { rules?: Rules; problems: readonly Problem[] } =>
  reading(text, 'Rules are a text, or the bytes of one.', (read) => {
    const { rules, problems } = checkRules(read);
    return rules ? { rules: rules as unknown as Rules, problems } : { problems };
  });

/** The canonical text, with `based on` worked out: the same for any spelling of the same rules. */
export const printRules = (rules: Rules): string => print(opened(rules));

/** Throws a RangeError, with a Reason as its `cause`, if the rules do not allow these players. */
export function start(rules: Rules, players: readonly string[]): State {
  const checked = opened(rules);
  const reason = whyNotThese(checked, players);
  if (!reason) return engine.start(checked, players) as unknown as State;
  const cause = wordedReason(reason, checked);
  throw new RangeError(cause.message, { cause });
}

/** What may be done next: roll so many dice, make one of these moves, or nothing, as it is over. */
export const prompt = (state: State): Prompt => engine.prompt(inside(state));

/** Gives the next state and what happened, or the reason why not. The state given never changes. */
export function play(state: State, move: Move): Result {
  const { program: rules } = inside(state);
  if (!engine.isMove(move)) return { ok: false, reason: wordedReason({ code: 'bad-move' }, rules) };
  const result = engine.play(inside(state), move);
  return result.ok
    ? {
        ok: true,
        state: result.state as unknown as State,
        events: result.events.map(engine.copyEvent),
      }
    : { ok: false, reason: wordedReason(result.reason, rules) };
}

/** Everything that a screen shows. */
export const view = (state: State): View =>
  wordedView(engine.copy(engine.view(inside(state))), inside(state).program);

/** Gives a function that makes the roll that is due: fair dice, or with a seed, the same every time. */
export function roller(seed?: string | number | null): (state: State) => Move {
  const random = seed == null ? engine.fairDice() : engine.seededDice(seed);
  return (state) => ({
    type: 'roll',
    faces: engine.rollDice(inside(state).program, prompt(state).roll, random),
  });
}
