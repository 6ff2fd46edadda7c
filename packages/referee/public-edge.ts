// Takes in what callers of the library give.
import type * as engine from '../engine/index.ts';
import {
  decodeText,
  problem,
  TOP,
  type Problem,
  type Rules as Checked,
} from '../language/index.ts';

/** A checked game. Its insides are not for reading: they change between releases. */
export type Rules = engine.Opaque<'Rules'>;

/** A game as it stands. Read it through `view` and `prompt`. */
export type State = engine.Opaque<'State'>;

export const inside = (state: State): engine.State => state as unknown as engine.State;

export function opened(rules: Rules): Checked {
  if (rules) return rules as unknown as Checked;
  throw new TypeError('There are no rules. parseRules gives none if any problem is an error.');
}

/** Parses a text, or the bytes of one. `otherwise` is the message for anything else. */
export function reading<Parsed>(
  given: string | Uint8Array,
  otherwise: string,
  parse: (text: string) => Parsed,
): Parsed | { problems: Problem[] } {
  if (typeof given === 'string') return parse(given);
  if (!(given instanceof Uint8Array))
    return { problems: [problem(TOP, ['not-plain-text', otherwise])] };
  const decoded = decodeText(given);
  return 'problem' in decoded ? { problems: [decoded.problem] } : parse(decoded.text);
}
