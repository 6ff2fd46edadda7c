import * as engine from '../engine/index.ts';
import type { Rules as Checked } from '../language/index.ts';
import type { Event, Move, Prompt, View } from '../engine/index.ts';
import {
  decodeText,
  explain,
  printRules as print,
  problem,
  TOP,
  type Problem,
} from '../language/index.ts';
import { checkRules } from '../authoring/index.ts';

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

function opened(rules: Rules): Checked {
  if (rules) return rules as unknown as Checked;
  throw new TypeError('There are no rules. parseRules gives none if any problem is an error.');
}

const told = (reason: engine.Reason, rules: engine.Rules): Reason => ({
  code: reason.code,
  message: explain(reason, rules),
});

/** Takes text, or a file's bytes. Never throws. There are no `rules` if any problem is an error. */
export function parseRules(text: string | Uint8Array): {
  rules?: Rules;
  problems: readonly Problem[];
} {
  if (typeof text !== 'string' && !(text instanceof Uint8Array))
    return {
      problems: [problem(TOP, ['not-plain-text', 'Rules are a text, or the bytes of one.'])],
    };
  const read = typeof text === 'string' ? { text } : decodeText(text);
  if ('problem' in read) return { problems: [read.problem] };
  const { rules, problems } = checkRules(read.text);
  return rules ? { rules: rules as unknown as Rules, problems } : { problems };
}

/** The canonical text, with `based on` worked out: the same for any spelling of the same rules. */
export const printRules = (rules: Rules): string => print(opened(rules));

/** Throws a RangeError, with a Reason as its `cause`, if the rules do not allow these players. */
export function start(rules: Rules, players: readonly string[]): State {
  const checked = opened(rules);
  const named = Array.isArray(players) && ![...players].some((name) => name == null);
  const reason = named ? engine.whyNotPlayers(checked, players) : { code: 'no-name' as const };
  if (!reason) return engine.start(checked, players) as unknown as State;
  const cause = told(reason, checked);
  throw new RangeError(cause.message, { cause });
}

/** What may be done next: roll so many dice, make one of these moves, or nothing, as it is over. */
export const prompt = (state: State): Prompt => engine.prompt(inside(state));

/** Gives the next state and what happened, or the reason why not. The state given never changes. */
export function play(state: State, move: Move): Result {
  const { rules } = inside(state);
  if (!engine.isMove(move)) return { ok: false, reason: told({ code: 'bad-move' }, rules) };
  const result = engine.play(inside(state), move);
  return result.ok
    ? {
        ok: true,
        state: result.state as unknown as State,
        events: result.events.map(engine.copyEvent),
      }
    : { ok: false, reason: told(result.reason, rules) };
}

export const view = (state: State): View => engine.copy(engine.view(inside(state)));

/** Gives a function that makes the roll that is due: fair dice, or with a seed, the same every time. */
export function roller(seed?: string | number | null): (state: State) => Move {
  const random = seed == null ? engine.fairDice() : engine.seededDice(seed);
  return (state) => ({
    type: 'roll',
    faces: engine.rollDice(inside(state).rules, prompt(state).roll, random),
  });
}
